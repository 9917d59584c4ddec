<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<title>Club &amp; friends</title>
<id>urn:uuid:8b43008b-661d-8926-8738-346b34158117</id>
<updated>2026-04-09T00:00:00Z</updated>
<author><name>Club &amp; friends</name></author>
<link href="https://example.org/club/index.html"/>
<link rel="self" href="https://example.org/club/feed.xml"/>
<entry>
<title>Lamps</title>
<id>urn:uuid:360249b8-59f9-8679-80fe-0d49f1b882b6</id>
<updated>2026-04-09T00:00:00Z</updated>
<link href="https://example.org/club/puzzles/akari-lamps.html"/>
<category term="akari"/>
<summary>Akari, 4x4. Place bulbs, which light their row and column up to a wall. Every open cell is lit, and no bulb lights another. A plain number counts the bulbs adjacent to its wall. Nothing is drawn on a wall, a hole or a blocked clue cell.</summary>
</entry>
<entry>
<title>迷宮 &lt;b&gt;&amp;</title>
<id>urn:uuid:f53503ba-0079-88c5-818c-14cf4063336b</id>
<updated>2026-03-02T00:00:00Z</updated>
<link href="https://example.org/club/puzzles/masyu.html"/>
<category term="masyu"/>
<author><name>A &amp; B</name></author>
<summary>Masyu, 4x4. Draw one closed loop through the centres of cells. It visits no point twice. The loop passes every pearl. It goes straight through a white one, and turns in the cell before or after. It turns on a black one, and goes straight through the cells before and after.</summary>
</entry>
<entry>
<title>Three marbles</title>
<id>urn:uuid:c6af7a7b-0f74-87ff-851c-7d2392a68423</id>
<updated>1970-01-01T00:00:00Z</updated>
<link href="https://example.org/club/puzzles/tilt.html"/>
<category term="tilt"/>
<summary>Tilt, 5x5. Roll in a straight line as far as the edges go, and collect each goal on the way. A route ends with the move that collects the last goal.</summary>
</entry>
<entry>
<title>Masyu 4x4</title>
<id>urn:uuid:5dff0503-3ee7-878a-83d6-adb8086fffd7</id>
<updated>1970-01-01T00:00:00Z</updated>
<link href="https://example.org/club/puzzles/masyu-2.html"/>
<category term="masyu"/>
<summary>Masyu, 4x4. Draw one closed loop through the centres of cells. It visits no point twice. The loop passes every pearl. It goes straight through a white one, and turns in the cell before or after. It turns on a black one, and goes straight through the cells before and after.</summary>
</entry>
</feed>
