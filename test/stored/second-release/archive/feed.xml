<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<title>Stored archive</title>
<id>urn:uuid:64e969eb-c088-8476-8577-b899d4e6b919</id>
<updated>2026-12-25T00:00:00Z</updated>
<author><name>Stored archive</name></author>
<link href="https://example.org/puzzles/index.html"/>
<link rel="self" href="https://example.org/puzzles/feed.xml"/>
<entry>
<title>Gaps</title>
<id>urn:uuid:763df00b-ba44-80ae-8b26-c25d2c3fca58</id>
<updated>2026-12-25T00:00:00Z</updated>
<link href="https://example.org/puzzles/puzzles/nurikabe-holes.html"/>
<category term="nurikabe"/>
<summary>Nurikabe, 2x4. Shade some cells. Numbered cells stay unshaded. Each area of unshaded cells, joined by their sides, holds exactly one number, and has that many cells. All the shaded cells form one area, joined by their sides. No block of 2 × 2 cells is wholly shaded. A hatched square is a hole, and no cell of the board. It is neither shaded nor unshaded, and an area, a run or a line of sight ends there. Nothing is drawn or written in a hole.</summary>
</entry>
<entry>
<title>Yajilin + Masyu 5x5</title>
<id>urn:uuid:29bff567-85ca-89ce-8e90-5843d657c213</id>
<updated>1970-01-01T00:00:00Z</updated>
<link href="https://example.org/puzzles/puzzles/yajilin-masyu-hybrid.html"/>
<category term="yajilin-masyu"/>
<summary>Yajilin + Masyu, 5x5. Draw one closed loop, of horizontal and vertical lines between the centres of neighbouring cells. It never branches, and visits no cell twice. Shade every white cell that the loop does not visit, and no other. No two shaded cells share a side. A number counts the shaded cells in its arrow&#39;s direction, all the way to the edge of the board and past any grey cells. The loop visits every circle. It goes straight through a white circle, and turns in the cell before, the cell after, or both. It turns on a black circle, and goes straight through both the cell before and the cell after. Grey cells are not on the loop and are not shaded.</summary>
</entry>
</feed>
