/** The seal that each wording of 0.1.0 would have had, so that its links are still known as ours. */
export const FIRST_WORDINGS: ReadonlySet<string> = new Set(
  `10cpzu9 10fcxkn 14p55dr 16fe2bo 17ln6oj 182y2in 187b9gq 18hfi4n 19icus 1a8xrfg 1fb5muh 1fd212k
  1h56pvl 1jngh77 1k3grej 1kqffwh 1n53sxz 1qjgaqv 1riiswx 1sgtdid 1tsgypz 1untbzj 1v6b9kx 1w5on4j
  1xb275h 1xq1v2g 27qqx2 285z55 3huwqa bzdl0h cnws5f d9dfz4 ek7p84 hp1x9u iamj5v iydxu3 j6x6ha
  kcr22n l6skny m17r0 wc0do2 ye4524 ylyyk7 z6x9wi`.split(/\s+/),
);
