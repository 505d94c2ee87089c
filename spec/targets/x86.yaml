# Written by gen/survey; docs/spec.md describes the notation.
release: 22
features:
  16bit-mode: ""
  32bit-mode: ""
  64bit: ""
  64bit-mode: ""
  adx: ""
  aes: sse2
  allow-light-256-bit: ""
  amx-avx512: amx-tile
  amx-bf16: amx-tile
  amx-complex: amx-tile
  amx-fp16: amx-tile
  amx-fp8: amx-tile
  amx-int8: amx-tile
  amx-movrs: amx-tile
  amx-tf32: amx-tile
  amx-tile: ""
  avx: sse4.2
  avx10.1: avx512bf16 avx512bitalg avx512cd avx512dq avx512fp16 avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni
      avx512vpopcntdq
  avx10.1-512: avx10.1
  avx10.2: avx10.1
  avx10.2-512: avx10.2
  avx2: avx
  avx512bf16: avx512bw
  avx512bitalg: avx512bw
  avx512bw: avx512f
  avx512cd: avx512f
  avx512dq: avx512f
  avx512f: avx2 f16c fma
  avx512fp16: avx512bw
  avx512ifma: avx512f
  avx512vbmi: avx512bw
  avx512vbmi2: avx512bw
  avx512vl: avx512f
  avx512vnni: avx512f
  avx512vp2intersect: avx512f
  avx512vpopcntdq: avx512f
  avxifma: avx2
  avxneconvert: avx2
  avxvnni: avx2
  avxvnniint16: avx2
  avxvnniint8: avx2
  bmi: ""
  bmi2: ""
  branch-hint: ""
  branchfusion: ""
  ccmp: ""
  cf: ""
  cldemote: ""
  clflushopt: ""
  clwb: ""
  clzero: ""
  cmov: ""
  cmpccxadd: ""
  crc32: ""
  cx16: cx8
  cx8: ""
  egpr: ""
  enqcmd: ""
  ermsb: ""
  evex512: ""
  f16c: avx
  false-deps-getmant: ""
  false-deps-lzcnt-tzcnt: ""
  false-deps-mulc: ""
  false-deps-mullq: ""
  false-deps-perm: ""
  false-deps-popcnt: ""
  false-deps-range: ""
  fast-11bytenop: ""
  fast-15bytenop: ""
  fast-7bytenop: ""
  fast-bextr: ""
  fast-dpwssd: ""
  fast-gather: ""
  fast-hops: ""
  fast-imm16: ""
  fast-lzcnt: ""
  fast-movbe: ""
  fast-scalar-fsqrt: ""
  fast-scalar-shift-masks: ""
  fast-shld-rotate: ""
  fast-variable-crosslane-shuffle: ""
  fast-variable-perlane-shuffle: ""
  fast-vector-fsqrt: ""
  fast-vector-shift-masks: ""
  faster-shift-than-shuffle: ""
  fma: avx
  fma4: avx sse4a
  fsgsbase: ""
  fsrm: ""
  fxsr: ""
  gfni: sse2
  harden-sls-ijmp: ""
  harden-sls-ret: ""
  hreset: ""
  idivl-to-divb: ""
  idivq-to-divl: ""
  inline-asm-use-gpr32: ""
  invpcid: ""
  kl: sse2
  lea-sp: ""
  lea-uses-ag: ""
  lvi-cfi: ""
  lvi-load-hardening: ""
  lwp: ""
  lzcnt: ""
  macrofusion: ""
  mmx: ""
  movbe: ""
  movdir64b: ""
  movdiri: ""
  movrs: ""
  mwaitx: ""
  ndd: ""
  nf: ""
  no-bypass-delay: ""
  no-bypass-delay-blend: ""
  no-bypass-delay-mov: ""
  no-bypass-delay-shuffle: ""
  nopl: ""
  pad-short-functions: ""
  pclmul: sse2
  pconfig: ""
  pku: ""
  popcnt: ""
  ppx: ""
  prefer-128-bit: ""
  prefer-256-bit: ""
  prefer-legacy-setcc: ""
  prefer-mask-registers: ""
  prefer-movmsk-over-vtest: ""
  prefer-no-gather: ""
  prefer-no-scatter: ""
  prefetchi: ""
  prfchw: ""
  ptwrite: ""
  push2pop2: ""
  raoint: ""
  rdpid: ""
  rdpru: ""
  rdrnd: ""
  rdseed: ""
  retpoline: retpoline-indirect-branches retpoline-indirect-calls
  retpoline-external-thunk: retpoline-indirect-calls
  retpoline-indirect-branches: ""
  retpoline-indirect-calls: ""
  rtm: ""
  sahf: ""
  sbb-dep-breaking: ""
  serialize: ""
  seses: lvi-cfi
  sgx: ""
  sha: sse2
  sha512: avx2
  shstk: ""
  slow-3ops-lea: ""
  slow-incdec: ""
  slow-lea: ""
  slow-pmaddwd: ""
  slow-pmulld: ""
  slow-pmullq: ""
  slow-shld: ""
  slow-two-mem-ops: ""
  slow-unaligned-mem-16: ""
  slow-unaligned-mem-32: ""
  sm3: avx
  sm4: avx2
  soft-float: ""
  sse: ""
  sse-unaligned-mem: ""
  sse2: sse
  sse3: sse2
  sse4.1: ssse3
  sse4.2: sse4.1
  sse4a: sse3
  ssse3: sse3
  tagged-globals: ""
  tbm: ""
  tsxldtrk: ""
  tuning-fast-imm-vector-shift: ""
  uintr: ""
  use-glm-div-sqrt-costs: ""
  use-slm-arith-costs: ""
  usermsr: ""
  vaes: aes avx2
  vpclmulqdq: avx pclmul
  vzeroupper: ""
  waitpkg: ""
  wbnoinvd: ""
  widekl: kl
  x32: ""
  x87: ""
  xop: fma4
  xsave: ""
  xsavec: xsave
  xsaveopt: xsave
  xsaves: xsave
  zu: ""
cpus:
  alderlake: 64bit adx aes avxvnni bmi bmi2 clflushopt clwb cmov crc32 cx16 cx8 f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt
      mmx movbe movdir64b movdiri nopl pclmul pconfig pku popcnt prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk sse4.2
      ssse3 vaes vpclmulqdq waitpkg widekl x87 xsave xsavec xsaveopt xsaves
  arrowlake: 64bit adx aes avxifma avxneconvert avxvnni avxvnniint8 bmi bmi2 clflushopt clwb cmov cmpccxadd crc32 cx16 cx8 enqcmd
      f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pclmul pconfig pku popcnt prfchw ptwrite
      rdpid rdrnd rdseed sahf serialize sha shstk sse4.2 ssse3 uintr vaes vpclmulqdq waitpkg widekl x87 xsave xsavec xsaveopt
      xsaves
  arrowlake-s: 64bit adx aes avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 bmi bmi2 clflushopt clwb cmov cmpccxadd crc32
      cx16 cx8 enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pclmul pconfig pku popcnt
      prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha sha512 shstk sm3 sm4 sse4.2 ssse3 uintr vaes vpclmulqdq waitpkg widekl
      x87 xsave xsavec xsaveopt xsaves
  arrowlake_s: 64bit adx aes avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 bmi bmi2 clflushopt clwb cmov cmpccxadd crc32
      cx16 cx8 enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pclmul pconfig pku popcnt
      prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha sha512 shstk sm3 sm4 sse4.2 ssse3 uintr vaes vpclmulqdq waitpkg widekl
      x87 xsave xsavec xsaveopt xsaves
  athlon: cmov cx8 mmx nopl prfchw x87
  athlon-fx: 64bit cmov cx8 fxsr mmx nopl prfchw sse2 x87
  athlon-mp: cmov cx8 fxsr mmx nopl prfchw sse x87
  athlon-tbird: cmov cx8 mmx nopl prfchw x87
  athlon-xp: cmov cx8 fxsr mmx nopl prfchw sse x87
  atom: 64bit cmov cx16 cx8 fxsr mmx movbe nopl sahf ssse3 x87
  barcelona: 64bit cmov cx16 cx8 fxsr lzcnt nopl popcnt prfchw sahf sse4a x87
  bonnell: 64bit cmov cx16 cx8 fxsr mmx movbe nopl sahf ssse3 x87
  broadwell: 64bit adx avx avx2 bmi bmi2 cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul
      popcnt prfchw rdrnd rdseed sahf sse2 sse4.2 x87 xsave xsaveopt
  cannonlake: 64bit adx aes avx avx2 avx512bw avx512cd avx512dq avx512f avx512ifma avx512vbmi avx512vl bmi bmi2 clflushopt cmov
      crc32 cx16 cx8 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul pku popcnt prfchw rdrnd rdseed sahf sha sse2
      sse4.2 x87 xsave xsavec xsaveopt xsaves
  cascadelake: 64bit adx aes avx avx2 avx512bw avx512cd avx512dq avx512f avx512vl avx512vnni bmi bmi2 clflushopt clwb cmov crc32
      cx16 cx8 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul pku popcnt prfchw rdrnd rdseed sahf sse2 sse4.2 x87
      xsave xsavec xsaveopt xsaves
  clearwaterforest: 64bit adx aes avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 bmi bmi2 cldemote clflushopt clwb cmov
      cmpccxadd crc32 cx16 cx8 enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pclmul
      pconfig pku popcnt prefetchi prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha sha512 shstk sm3 sm4 sse4.2 ssse3 uintr
      usermsr vaes vpclmulqdq waitpkg x87 xsave xsavec xsaveopt xsaves
  cooperlake: 64bit adx aes avx avx2 avx512bf16 avx512bw avx512cd avx512dq avx512f avx512vl avx512vnni bmi bmi2 clflushopt clwb
      cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul pku popcnt prfchw rdrnd rdseed sahf sse2
      sse4.2 x87 xsave xsavec xsaveopt xsaves
  core-avx-i: 64bit avx cmov crc32 cx16 cx8 f16c fsgsbase fxsr mmx nopl pclmul popcnt rdrnd sahf sse2 sse4.2 x87 xsave xsaveopt
  core_aes_pclmulqdq: 64bit cmov crc32 cx16 cx8 fxsr mmx nopl pclmul popcnt sahf sse2 sse4.2 x87
  diamondrapids: 64bit adx aes amx-avx512 amx-bf16 amx-complex amx-fp16 amx-fp8 amx-int8 amx-movrs amx-tf32 amx-tile avx avx10.2
      avx2 avx512bf16 avx512bitalg avx512bw avx512cd avx512dq avx512f avx512fp16 avx512ifma avx512vbmi avx512vbmi2 avx512vl
      avx512vnni avx512vpopcntdq avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 bmi bmi2 ccmp cldemote clflushopt clwb cmov
      cmpccxadd crc32 cx16 cx8 egpr enqcmd ermsb f16c fma fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe movdir64b movdiri movrs
      ndd nf nopl pclmul pconfig pku popcnt ppx prefetchi prfchw ptwrite push2pop2 rdpid rdrnd rdseed sahf serialize sha sha512
      shstk sm3 sm4 sse2 sse4.2 tsxldtrk uintr vaes vpclmulqdq waitpkg wbnoinvd x87 xsave xsavec xsaveopt xsaves zu
  emeraldrapids: 64bit adx aes amx-bf16 amx-int8 amx-tile avx avx2 avx512bf16 avx512bitalg avx512bw avx512cd avx512dq avx512f
      avx512fp16 avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq avxvnni bmi bmi2 cldemote clflushopt clwb
      cmov crc32 cx16 cx8 enqcmd ermsb f16c fma fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe movdir64b movdiri nopl pclmul
      pconfig pku popcnt prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk sse2 sse4.2 tsxldtrk uintr vaes vpclmulqdq
      waitpkg wbnoinvd x87 xsave xsavec xsaveopt xsaves
  generic: 64bit cx8 x87
  geode: cx8 mmx prfchw x87
  goldmont: 64bit aes clflushopt cmov crc32 cx16 cx8 fsgsbase fxsr mmx movbe nopl pclmul popcnt prfchw rdrnd rdseed sahf sha sse4.2
      ssse3 x87 xsave xsavec xsaveopt xsaves
  goldmont-plus: 64bit aes clflushopt cmov crc32 cx16 cx8 fsgsbase fxsr mmx movbe nopl pclmul popcnt prfchw ptwrite rdpid rdrnd
      rdseed sahf sha sse4.2 ssse3 x87 xsave xsavec xsaveopt xsaves
  goldmont_plus: 64bit aes clflushopt cmov crc32 cx16 cx8 fsgsbase fxsr mmx movbe nopl pclmul popcnt prfchw ptwrite rdpid rdrnd
      rdseed sahf sha sse4.2 ssse3 x87 xsave xsavec xsaveopt xsaves
  gracemont: 64bit adx aes avxvnni bmi bmi2 clflushopt clwb cmov crc32 cx16 cx8 f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt
      mmx movbe movdir64b movdiri nopl pclmul pconfig pku popcnt prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk sse4.2
      ssse3 vaes vpclmulqdq waitpkg widekl x87 xsave xsavec xsaveopt xsaves
  grandridge: 64bit adx aes avxifma avxneconvert avxvnni avxvnniint8 bmi bmi2 cldemote clflushopt clwb cmov cmpccxadd crc32 cx16
      cx8 enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pclmul pconfig pku popcnt prfchw
      ptwrite rdpid rdrnd rdseed sahf serialize sha shstk sse4.2 ssse3 uintr vaes vpclmulqdq waitpkg widekl x87 xsave xsavec
      xsaveopt xsaves
  graniterapids: 64bit adx aes amx-bf16 amx-fp16 amx-int8 amx-tile avx avx2 avx512bf16 avx512bitalg avx512bw avx512cd avx512dq
      avx512f avx512fp16 avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq avxvnni bmi bmi2 cldemote clflushopt
      clwb cmov crc32 cx16 cx8 enqcmd ermsb f16c fma fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe movdir64b movdiri nopl pclmul
      pconfig pku popcnt prefetchi prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk sse2 sse4.2 tsxldtrk uintr vaes
      vpclmulqdq waitpkg wbnoinvd x87 xsave xsavec xsaveopt xsaves
  graniterapids-d: 64bit adx aes amx-bf16 amx-complex amx-fp16 amx-int8 amx-tile avx avx2 avx512bf16 avx512bitalg avx512bw avx512cd
      avx512dq avx512f avx512fp16 avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq avxvnni bmi bmi2 cldemote
      clflushopt clwb cmov crc32 cx16 cx8 enqcmd ermsb f16c fma fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe movdir64b movdiri
      nopl pclmul pconfig pku popcnt prefetchi prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk sse2 sse4.2 tsxldtrk
      uintr vaes vpclmulqdq waitpkg wbnoinvd x87 xsave xsavec xsaveopt xsaves
  graniterapids_d: 64bit adx aes amx-bf16 amx-complex amx-fp16 amx-int8 amx-tile avx avx2 avx512bf16 avx512bitalg avx512bw avx512cd
      avx512dq avx512f avx512fp16 avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq avxvnni bmi bmi2 cldemote
      clflushopt clwb cmov crc32 cx16 cx8 enqcmd ermsb f16c fma fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe movdir64b movdiri
      nopl pclmul pconfig pku popcnt prefetchi prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk sse2 sse4.2 tsxldtrk
      uintr vaes vpclmulqdq waitpkg wbnoinvd x87 xsave xsavec xsaveopt xsaves
  haswell: 64bit avx avx2 bmi bmi2 cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul popcnt
      rdrnd sahf sse2 sse4.2 x87 xsave xsaveopt
  icelake-client: 64bit adx aes avx avx2 avx512bitalg avx512bw avx512cd avx512dq avx512f avx512ifma avx512vbmi avx512vbmi2 avx512vl
      avx512vnni avx512vpopcntdq bmi bmi2 clflushopt cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fsrm fxsr gfni invpcid lzcnt mmx
      movbe nopl pclmul pku popcnt prfchw rdpid rdrnd rdseed sahf sha sse2 sse4.2 vaes vpclmulqdq x87 xsave xsavec xsaveopt xsaves
  icelake-server: 64bit adx aes avx avx2 avx512bitalg avx512bw avx512cd avx512dq avx512f avx512ifma avx512vbmi avx512vbmi2 avx512vl
      avx512vnni avx512vpopcntdq bmi bmi2 clflushopt clwb cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fsrm fxsr gfni invpcid lzcnt
      mmx movbe nopl pclmul pconfig pku popcnt prfchw rdpid rdrnd rdseed sahf sha sse2 sse4.2 vaes vpclmulqdq wbnoinvd x87 xsave
      xsavec xsaveopt xsaves
  icelake_client: 64bit adx aes avx avx2 avx512bitalg avx512bw avx512cd avx512dq avx512f avx512ifma avx512vbmi avx512vbmi2 avx512vl
      avx512vnni avx512vpopcntdq bmi bmi2 clflushopt cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fsrm fxsr gfni invpcid lzcnt mmx
      movbe nopl pclmul pku popcnt prfchw rdpid rdrnd rdseed sahf sha sse2 sse4.2 vaes vpclmulqdq x87 xsave xsavec xsaveopt xsaves
  icelake_server: 64bit adx aes avx avx2 avx512bitalg avx512bw avx512cd avx512dq avx512f avx512ifma avx512vbmi avx512vbmi2 avx512vl
      avx512vnni avx512vpopcntdq bmi bmi2 clflushopt clwb cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fsrm fxsr gfni invpcid lzcnt
      mmx movbe nopl pclmul pconfig pku popcnt prfchw rdpid rdrnd rdseed sahf sha sse2 sse4.2 vaes vpclmulqdq wbnoinvd x87 xsave
      xsavec xsaveopt xsaves
  ivybridge: 64bit avx cmov crc32 cx16 cx8 f16c fsgsbase fxsr mmx nopl pclmul popcnt rdrnd sahf sse2 sse4.2 x87 xsave xsaveopt
  knl: 64bit adx aes avx512cd avx512f bmi bmi2 cmov crc32 cx16 cx8 f16c fma fsgsbase fxsr lzcnt mmx movbe nopl pclmul popcnt prfchw
      rdrnd rdseed sahf x87 xsave xsaveopt
  knm: 64bit adx aes avx512cd avx512f avx512vpopcntdq bmi bmi2 cmov crc32 cx16 cx8 f16c fma fsgsbase fxsr lzcnt mmx movbe nopl
      pclmul popcnt prfchw rdrnd rdseed sahf x87 xsave xsaveopt
  lakemont: cx8
  lunarlake: 64bit adx aes avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 bmi bmi2 clflushopt clwb cmov cmpccxadd crc32 cx16
      cx8 enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pclmul pconfig pku popcnt prfchw
      ptwrite rdpid rdrnd rdseed sahf serialize sha sha512 shstk sm3 sm4 sse4.2 ssse3 uintr vaes vpclmulqdq waitpkg widekl x87
      xsave xsavec xsaveopt xsaves
  meteorlake: 64bit adx aes avxvnni bmi bmi2 clflushopt clwb cmov crc32 cx16 cx8 f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt
      mmx movbe movdir64b movdiri nopl pclmul pconfig pku popcnt prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk sse4.2
      ssse3 vaes vpclmulqdq waitpkg widekl x87 xsave xsavec xsaveopt xsaves
  nehalem: 64bit cmov crc32 cx16 cx8 fxsr mmx nopl popcnt sahf sse2 sse4.2 x87
  nocona: 64bit cmov cx16 cx8 fxsr mmx nopl sse3 x87
  novalake: 64bit adx aes avx10.2 avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 bmi bmi2 ccmp clflushopt clwb cmov
      cmpccxadd crc32 cx16 cx8 egpr enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri movrs ndd
      nf nopl pclmul pconfig pku popcnt ppx prefetchi prfchw ptwrite push2pop2 rdpid rdrnd rdseed sahf serialize sha sha512 shstk
      sm3 sm4 sse4.2 ssse3 uintr vaes vpclmulqdq waitpkg x87 xsave xsavec xsaveopt xsaves zu
  opteron: 64bit cmov cx8 fxsr mmx nopl prfchw sse2 x87
  pantherlake: 64bit adx aes avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 bmi bmi2 clflushopt clwb cmov cmpccxadd crc32
      cx16 cx8 enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pclmul pconfig pku popcnt
      prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha sha512 shstk sm3 sm4 sse4.2 ssse3 uintr vaes vpclmulqdq waitpkg x87
      xsave xsavec xsaveopt xsaves
  penryn: 64bit cmov cx16 cx8 fxsr mmx nopl sahf sse4.1 x87
  pentium: cx8 x87
  pentium-m: cmov cx8 fxsr mmx nopl sse2 x87
  pentium-mmx: cx8 mmx x87
  pentium_ii: cmov cx8 fxsr mmx nopl x87
  pentium_iii: cmov cx8 fxsr mmx nopl sse x87
  pentium_iii_no_xmm_regs: cmov cx8 fxsr mmx nopl sse x87
  pentium_m: cmov cx8 fxsr mmx nopl sse2 x87
  pentium_mmx: cx8 mmx x87
  pentium_pro: cmov cx8 nopl x87
  pentiumpro: cmov cx8 nopl x87
  prescott: cmov cx8 fxsr mmx nopl sse3 x87
  raptorlake: 64bit adx aes avxvnni bmi bmi2 clflushopt clwb cmov crc32 cx16 cx8 f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt
      mmx movbe movdir64b movdiri nopl pclmul pconfig pku popcnt prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk sse4.2
      ssse3 vaes vpclmulqdq waitpkg widekl x87 xsave xsavec xsaveopt xsaves
  rocketlake: 64bit adx aes avx avx2 avx512bitalg avx512bw avx512cd avx512dq avx512f avx512ifma avx512vbmi avx512vbmi2 avx512vl
      avx512vnni avx512vpopcntdq bmi bmi2 clflushopt cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fsrm fxsr gfni invpcid lzcnt mmx
      movbe nopl pclmul pku popcnt prfchw rdpid rdrnd rdseed sahf sha sse2 sse4.2 vaes vpclmulqdq x87 xsave xsavec xsaveopt xsaves
  sandybridge: 64bit avx cmov crc32 cx16 cx8 fxsr mmx nopl pclmul popcnt sahf sse2 sse4.2 x87 xsave xsaveopt
  sapphirerapids: 64bit adx aes amx-bf16 amx-int8 amx-tile avx avx2 avx512bf16 avx512bitalg avx512bw avx512cd avx512dq avx512f
      avx512fp16 avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq avxvnni bmi bmi2 cldemote clflushopt clwb
      cmov crc32 cx16 cx8 enqcmd ermsb f16c fma fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe movdir64b movdiri nopl pclmul
      pconfig pku popcnt prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk sse2 sse4.2 tsxldtrk uintr vaes vpclmulqdq
      waitpkg wbnoinvd x87 xsave xsavec xsaveopt xsaves
  sierraforest: 64bit adx aes avxifma avxneconvert avxvnni avxvnniint8 bmi bmi2 cldemote clflushopt clwb cmov cmpccxadd crc32 cx16
      cx8 enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pclmul pconfig pku popcnt prfchw
      ptwrite rdpid rdrnd rdseed sahf serialize sha shstk sse4.2 ssse3 uintr vaes vpclmulqdq waitpkg widekl x87 xsave xsavec
      xsaveopt xsaves
  silvermont: 64bit cmov crc32 cx16 cx8 fxsr mmx movbe nopl pclmul popcnt prfchw rdrnd sahf sse4.2 ssse3 x87
  skx: 64bit adx aes avx avx2 avx512bw avx512cd avx512dq avx512f avx512vl bmi bmi2 clflushopt clwb cmov crc32 cx16 cx8 ermsb f16c
      fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul pku popcnt prfchw rdrnd rdseed sahf sse2 sse4.2 x87 xsave xsavec
      xsaveopt xsaves
  skylake: 64bit adx aes avx avx2 bmi bmi2 clflushopt cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl
      pclmul popcnt prfchw rdrnd rdseed sahf sse2 sse4.2 x87 xsave xsavec xsaveopt xsaves
  slm: 64bit cmov crc32 cx16 cx8 fxsr mmx movbe nopl pclmul popcnt prfchw rdrnd sahf sse4.2 ssse3 x87
  tigerlake: 64bit adx aes avx avx2 avx512bitalg avx512bw avx512cd avx512dq avx512f avx512ifma avx512vbmi avx512vbmi2 avx512vl
      avx512vnni avx512vp2intersect avx512vpopcntdq bmi bmi2 clflushopt clwb cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fsrm fxsr
      gfni invpcid lzcnt mmx movbe movdir64b movdiri nopl pclmul pku popcnt prfchw rdpid rdrnd rdseed sahf sha shstk sse2 sse4.2
      vaes vpclmulqdq x87 xsave xsavec xsaveopt xsaves
  tremont: 64bit aes clflushopt clwb cmov crc32 cx16 cx8 fsgsbase fxsr gfni mmx movbe nopl pclmul popcnt prfchw ptwrite rdpid rdrnd
      rdseed sahf sha sse4.2 ssse3 x87 xsave xsavec xsaveopt xsaves
  westmere: 64bit cmov crc32 cx16 cx8 fxsr mmx nopl pclmul popcnt sahf sse2 sse4.2 x87
  wildcatlake: 64bit adx aes avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 bmi bmi2 clflushopt clwb cmov cmpccxadd crc32
      cx16 cx8 enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pclmul pconfig pku popcnt
      prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha sha512 shstk sm3 sm4 sse4.2 ssse3 uintr vaes vpclmulqdq waitpkg x87
      xsave xsavec xsaveopt xsaves
  yonah: cmov cx8 fxsr mmx nopl sse3 x87
  bdver1: 64bit aes cmov crc32 cx16 cx8 fxsr lwp lzcnt mmx nopl pclmul popcnt prfchw sahf x87 xop xsave
  btver1: 64bit cmov cx16 cx8 fxsr lzcnt mmx nopl popcnt prfchw sahf sse4a ssse3 x87
  znver1: 64bit adx aes avx2 bmi bmi2 clflushopt clzero cmov crc32 cx16 f16c fma fsgsbase fxsr lzcnt mmx movbe mwaitx nopl pclmul
      popcnt prfchw rdrnd rdseed sahf sha sse4a x87 xsave xsavec xsaveopt xsaves
  bdver2: 64bit aes bmi cmov crc32 cx16 cx8 f16c fma fxsr lwp lzcnt mmx nopl pclmul popcnt prfchw sahf tbm x87 xop xsave
  btver2: 64bit aes avx bmi cmov crc32 cx16 cx8 f16c fxsr lzcnt mmx movbe nopl pclmul popcnt prfchw sahf sse4a ssse3 x87 xsave
      xsaveopt
  core-avx2: 64bit avx avx2 bmi bmi2 cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul popcnt
      rdrnd sahf sse2 sse4.2 x87 xsave xsaveopt
  core2: 64bit cmov cx16 cx8 fxsr mmx nopl sahf ssse3 x87
  core_2_duo_sse4_1: 64bit cmov cx16 cx8 fxsr mmx nopl sahf sse4.1 x87
  core_2_duo_ssse3: 64bit cmov cx16 cx8 fxsr mmx nopl sahf ssse3 x87
  core_2nd_gen_avx: 64bit avx cmov crc32 cx16 cx8 fxsr mmx nopl pclmul popcnt sahf sse2 sse4.2 x87 xsave xsaveopt
  pentium2: cmov cx8 fxsr mmx nopl x87
  winchip2: mmx prfchw x87
  znver2: 64bit adx aes avx2 bmi bmi2 clflushopt clwb clzero cmov crc32 cx16 f16c fma fsgsbase fxsr lzcnt mmx movbe mwaitx nopl
      pclmul popcnt prfchw rdpid rdpru rdrnd rdseed sahf sha sse4a wbnoinvd x87 xsave xsavec xsaveopt xsaves
  bdver3: 64bit aes bmi cmov crc32 cx16 cx8 f16c fma fsgsbase fxsr lwp lzcnt mmx nopl pclmul popcnt prfchw sahf tbm x87 xop xsave
      xsaveopt
  c3: mmx prfchw x87
  c3-2: cmov cx8 fxsr mmx sse x87
  core_3rd_gen_avx: 64bit avx cmov crc32 cx16 cx8 f16c fsgsbase fxsr mmx nopl pclmul popcnt rdrnd sahf sse2 sse4.2 x87 xsave
      xsaveopt
  opteron-sse3: 64bit cmov cx16 cx8 fxsr mmx nopl prfchw sse3 x87
  pentium3: cmov cx8 fxsr mmx nopl sse x87
  pentium3m: cmov cx8 fxsr mmx nopl sse x87
  znver3: 64bit adx aes avx2 bmi bmi2 clflushopt clwb clzero cmov crc32 cx16 f16c fma fsgsbase fsrm fxsr invpcid lzcnt mmx movbe
      mwaitx nopl pclmul pku popcnt prfchw rdpid rdpru rdrnd rdseed sahf sha sse4a vaes vpclmulqdq wbnoinvd x87 xsave xsavec
      xsaveopt xsaves
  athlon-4: cmov cx8 fxsr mmx nopl prfchw sse x87
  atom_sse4_2: 64bit cmov crc32 cx16 cx8 fxsr mmx movbe nopl pclmul popcnt prfchw rdrnd sahf sse4.2 ssse3 x87
  atom_sse4_2_movbe: 64bit aes clflushopt cmov crc32 cx16 cx8 fsgsbase fxsr mmx movbe nopl pclmul popcnt prfchw rdrnd rdseed sahf
      sha sse4.2 ssse3 x87 xsave xsavec xsaveopt xsaves
  bdver4: 64bit aes avx2 bmi bmi2 cmov crc32 cx16 cx8 f16c fma fsgsbase fxsr lwp lzcnt mmx movbe mwaitx nopl pclmul popcnt prfchw
      rdrnd sahf tbm x87 xop xsave xsaveopt
  core_4th_gen_avx: 64bit avx avx2 bmi bmi2 cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul
      popcnt rdrnd sahf sse2 sse4.2 x87 xsave xsaveopt
  core_4th_gen_avx_tsx: 64bit avx avx2 bmi bmi2 cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl
      pclmul popcnt rdrnd sahf sse2 sse4.2 x87 xsave xsaveopt
  pentium4: cmov cx8 fxsr mmx nopl sse2 x87
  pentium4m: cmov cx8 fxsr mmx nopl sse2 x87
  pentium_4: cmov cx8 fxsr mmx nopl sse2 x87
  pentium_4_sse3: cmov cx8 fxsr mmx nopl sse3 x87
  znver4: 64bit adx aes avx2 avx512bf16 avx512bitalg avx512bw avx512cd avx512dq avx512f avx512ifma avx512vbmi avx512vbmi2 avx512vl
      avx512vnni avx512vpopcntdq bmi bmi2 clflushopt clwb clzero cmov crc32 cx16 f16c fma fsgsbase fsrm fxsr gfni invpcid lzcnt mmx
      movbe mwaitx nopl pclmul pku popcnt prfchw rdpid rdpru rdrnd rdseed sahf sha shstk sse4a vaes vpclmulqdq wbnoinvd x87 xsave
      xsavec xsaveopt xsaves
  core_5th_gen_avx: 64bit adx avx avx2 bmi bmi2 cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl
      pclmul popcnt prfchw rdrnd rdseed sahf sse2 sse4.2 x87 xsave xsaveopt
  core_5th_gen_avx_tsx: 64bit adx avx avx2 bmi bmi2 cmov crc32 cx16 cx8 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl
      pclmul popcnt prfchw rdrnd rdseed sahf sse2 sse4.2 x87 xsave xsaveopt
  znver5: 64bit adx aes avx2 avx512bf16 avx512bitalg avx512bw avx512cd avx512dq avx512f avx512ifma avx512vbmi avx512vbmi2 avx512vl
      avx512vnni avx512vp2intersect avx512vpopcntdq avxvnni bmi bmi2 clflushopt clwb clzero cmov crc32 cx16 f16c fma fsgsbase fsrm
      fxsr gfni invpcid lzcnt mmx movbe movdir64b movdiri mwaitx nopl pclmul pku popcnt prefetchi prfchw rdpid rdpru rdrnd rdseed
      sahf sha shstk sse4a vaes vpclmulqdq wbnoinvd x87 xsave xsavec xsaveopt xsaves
  k6: cx8 mmx x87
  k6-2: cx8 mmx prfchw x87
  k6-3: cx8 mmx prfchw x87
  winchip-c6: mmx x87
  core_i7_sse4_2: 64bit cmov crc32 cx16 cx8 fxsr mmx nopl popcnt sahf sse2 sse4.2 x87
  corei7: 64bit cmov crc32 cx16 cx8 fxsr mmx nopl popcnt sahf sse2 sse4.2 x87
  corei7-avx: 64bit avx cmov crc32 cx16 cx8 fxsr mmx nopl pclmul popcnt sahf sse2 sse4.2 x87 xsave xsaveopt
  k8: 64bit cmov cx8 fxsr mmx nopl prfchw sse2 x87
  k8-sse3: 64bit cmov cx16 cx8 fxsr mmx nopl prfchw sse3 x87
  amdfam10: 64bit cmov cx16 cx8 fxsr lzcnt nopl popcnt prfchw sahf sse4a x87
  athlon64: 64bit cmov cx8 fxsr mmx nopl prfchw sse2 x87
  athlon64-sse3: 64bit cmov cx16 cx8 fxsr mmx nopl prfchw sse3 x87
  x86-64: 64bit cmov cx8 fxsr mmx nopl sse2 x87
  x86-64-v2: 64bit cmov crc32 cx16 cx8 fxsr mmx nopl popcnt sahf sse2 sse4.2 x87
  x86-64-v3: 64bit avx2 bmi bmi2 cmov crc32 cx16 cx8 f16c fma fxsr lzcnt mmx movbe nopl popcnt sahf sse2 sse4.2 x87 xsave
  x86-64-v4: 64bit avx2 avx512bw avx512cd avx512dq avx512vl bmi bmi2 cmov crc32 cx16 cx8 f16c fma fxsr lzcnt mmx movbe nopl popcnt
      sahf sse2 sse4.2 x87 xsave
  i386: x87
  i486: x87
  mic_avx512: 64bit adx aes avx512cd avx512f bmi bmi2 cmov crc32 cx16 cx8 f16c fma fsgsbase fxsr lzcnt mmx movbe nopl pclmul popcnt
      prfchw rdrnd rdseed sahf x87 xsave xsaveopt
  skylake-avx512: 64bit adx aes avx avx2 avx512bw avx512cd avx512dq avx512f avx512vl bmi bmi2 clflushopt clwb cmov crc32 cx16 cx8
      ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul pku popcnt prfchw rdrnd rdseed sahf sse2 sse4.2 x87 xsave
      xsavec xsaveopt xsaves
  skylake_avx512: 64bit adx aes avx avx2 avx512bw avx512cd avx512dq avx512f avx512vl bmi bmi2 clflushopt clwb cmov crc32 cx16 cx8
      ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul pku popcnt prfchw rdrnd rdseed sahf sse2 sse4.2 x87 xsave
      xsavec xsaveopt xsaves
  i586: cx8 x87
  i686: cmov cx8 x87
needs:
  - of: call.x86_intrcc.bare fadd.ppcf128 fdiv.ppcf128 fmul.ppcf128 fpext.f80.ppcf128 fptosi.ppcf128.i128 fptosi.ppcf128.i16
      fptosi.ppcf128.i32 fptosi.ppcf128.i64 fptosi.ppcf128.i8 fptoui.ppcf128.i128 fptoui.ppcf128.i16 fptoui.ppcf128.i32
      fptoui.ppcf128.i64 fptoui.ppcf128.i8 fptrunc.ppcf128.bf16 fptrunc.ppcf128.f80 frem.ppcf128 fsub.ppcf128 input.k.f16
      input.k.f32 input.k.f64 input.k.v16f32 input.k.v16i16 input.k.v16i32 input.k.v16i8 input.k.v2f64 input.k.v2i64 input.k.v32f32
      input.k.v32i16 input.k.v32i32 input.k.v32i8 input.k.v4f32 input.k.v4f64 input.k.v4i32 input.k.v4i64 input.k.v64i8
      input.k.v8f32 input.k.v8f64 input.k.v8i16 input.k.v8i32 input.k.v8i64 input.v.i16 input.v.i8 input.v.v32f32 input.v.v32i32
      input.x.f16 input.x.i16 input.x.i8 input.x.v32f32 input.x.v32i32 llvm.acos.ppcf128 llvm.asin.ppcf128 llvm.atan.ppcf128
      llvm.atan2.ppcf128 llvm.ceil.ppcf128 llvm.cos.ppcf128 llvm.cosh.ppcf128 llvm.exp.ppcf128 llvm.exp10.ppcf128 llvm.exp2.ppcf128
      llvm.floor.ppcf128 llvm.fma.ppcf128 llvm.fmuladd.ppcf128 llvm.frexp.ppcf128.i32 llvm.frexp.ppcf128.i64 llvm.ldexp.ppcf128.i32
      llvm.ldexp.ppcf128.i64 llvm.llrint.i32.ppcf128 llvm.llrint.i64.ppcf128 llvm.llround.i32.ppcf128 llvm.llround.i64.ppcf128
      llvm.log.ppcf128 llvm.log10.ppcf128 llvm.log2.ppcf128 llvm.lrint.i32.ppcf128 llvm.lrint.i64.ppcf128 llvm.lround.i32.ppcf128
      llvm.lround.i64.ppcf128 llvm.maximum.f80 llvm.maximum.ppcf128 llvm.maxnum.ppcf128 llvm.minimum.f80 llvm.minimum.ppcf128
      llvm.minnum.ppcf128 llvm.modf.ppcf128 llvm.nearbyint.ppcf128 llvm.pow.ppcf128 llvm.powi.f128.i64 llvm.powi.ppcf128.i32
      llvm.powi.ppcf128.i64 llvm.ptrauth.sign.generic llvm.rint.ppcf128 llvm.round.ppcf128 llvm.roundeven.ppcf128 llvm.sin.ppcf128
      llvm.sincos.ppcf128 llvm.sincospi.f128 llvm.sincospi.f80 llvm.sincospi.ppcf128 llvm.sinh.ppcf128 llvm.sponentry.p0
      llvm.sqrt.ppcf128 llvm.tan.ppcf128 llvm.tanh.ppcf128 llvm.trunc.ppcf128 output.k.f16 output.k.f32 output.k.f64
      output.k.v16f32 output.k.v16i16 output.k.v16i32 output.k.v16i8 output.k.v2f64 output.k.v2i64 output.k.v32f32 output.k.v32i16
      output.k.v32i32 output.k.v32i8 output.k.v4f32 output.k.v4f64 output.k.v4i32 output.k.v4i64 output.k.v64i8 output.k.v8f32
      output.k.v8f64 output.k.v8i16 output.k.v8i32 output.k.v8i64 output.v.i16 output.v.i8 output.v.v32f32 output.v.v32i32
      output.x.f16 output.x.i16 output.x.i8 output.x.v32f32 output.x.v32i32 sitofp.i128.ppcf128 sitofp.i64.ppcf128
      uitofp.i128.ppcf128 uitofp.i64.ppcf128
  - of: llvm.x86.aesni.aesdec llvm.x86.aesni.aesdeclast llvm.x86.aesni.aesenc llvm.x86.aesni.aesenclast llvm.x86.aesni.aesimc
      llvm.x86.aesni.aeskeygenassist
    features: aes
  - of: llvm.x86.tcvtrowd2ps llvm.x86.tcvtrowd2psi llvm.x86.tcvtrowps2bf16h llvm.x86.tcvtrowps2bf16hi llvm.x86.tcvtrowps2bf16l
      llvm.x86.tcvtrowps2bf16li llvm.x86.tcvtrowps2phh llvm.x86.tcvtrowps2phhi llvm.x86.tcvtrowps2phl llvm.x86.tcvtrowps2phli
      llvm.x86.tilemovrow llvm.x86.tilemovrowi
    features: amx-avx512 avx10.2
  - of: llvm.x86.tdpbf16ps
    features: amx-bf16
  - of: llvm.x86.tcmmimfp16ps llvm.x86.tcmmrlfp16ps
    features: amx-complex
  - of: llvm.x86.tdpfp16ps
    features: amx-fp16
  - of: llvm.x86.tdpbf8ps llvm.x86.tdpbhf8ps llvm.x86.tdphbf8ps llvm.x86.tdphf8ps
    features: amx-fp8
  - of: llvm.x86.tdpbssd llvm.x86.tdpbsud llvm.x86.tdpbusd llvm.x86.tdpbuud
    features: amx-int8
  - of: llvm.x86.tileloaddrs64 llvm.x86.tileloaddrst164
    features: amx-movrs
  - of: llvm.x86.tmmultf32ps
    features: amx-tf32
  - of: llvm.x86.ldtilecfg llvm.x86.sttilecfg llvm.x86.tileloadd64 llvm.x86.tileloaddt164 llvm.x86.tilerelease
      llvm.x86.tilestored64 llvm.x86.tilezero
    features: amx-tile
  - of: input.v.v16i16 input.v.v32i8 input.v.v4f64 input.v.v4i64 input.v.v8f32 input.v.v8i32 input.x.v16i16 input.x.v32i8
      input.x.v4f64 input.x.v4i64 input.x.v8f32 input.x.v8i32 llvm.x86.avx.addsub.pd.256 llvm.x86.avx.addsub.ps.256
      llvm.x86.avx.blendv.pd.256 llvm.x86.avx.blendv.ps.256 llvm.x86.avx.cmp.pd.256 llvm.x86.avx.cmp.ps.256
      llvm.x86.avx.cvt.pd2.ps.256 llvm.x86.avx.cvt.pd2dq.256 llvm.x86.avx.cvt.ps2dq.256 llvm.x86.avx.cvtt.pd2dq.256
      llvm.x86.avx.cvtt.ps2dq.256 llvm.x86.avx.dp.ps.256 llvm.x86.avx.hadd.pd.256 llvm.x86.avx.hadd.ps.256 llvm.x86.avx.hsub.pd.256
      llvm.x86.avx.hsub.ps.256 llvm.x86.avx.ldu.dq.256 llvm.x86.avx.maskload.pd llvm.x86.avx.maskload.pd.256
      llvm.x86.avx.maskload.ps llvm.x86.avx.maskload.ps.256 llvm.x86.avx.maskstore.pd llvm.x86.avx.maskstore.pd.256
      llvm.x86.avx.maskstore.ps llvm.x86.avx.maskstore.ps.256 llvm.x86.avx.max.pd.256 llvm.x86.avx.max.ps.256
      llvm.x86.avx.min.pd.256 llvm.x86.avx.min.ps.256 llvm.x86.avx.movmsk.pd.256 llvm.x86.avx.movmsk.ps.256 llvm.x86.avx.ptestc.256
      llvm.x86.avx.ptestnzc.256 llvm.x86.avx.ptestz.256 llvm.x86.avx.rcp.ps.256 llvm.x86.avx.round.pd.256 llvm.x86.avx.round.ps.256
      llvm.x86.avx.rsqrt.ps.256 llvm.x86.avx.vpermilvar.pd llvm.x86.avx.vpermilvar.pd.256 llvm.x86.avx.vpermilvar.ps
      llvm.x86.avx.vpermilvar.ps.256 llvm.x86.avx.vtestc.pd llvm.x86.avx.vtestc.pd.256 llvm.x86.avx.vtestc.ps
      llvm.x86.avx.vtestc.ps.256 llvm.x86.avx.vtestnzc.pd llvm.x86.avx.vtestnzc.pd.256 llvm.x86.avx.vtestnzc.ps
      llvm.x86.avx.vtestnzc.ps.256 llvm.x86.avx.vtestz.pd llvm.x86.avx.vtestz.pd.256 llvm.x86.avx.vtestz.ps
      llvm.x86.avx.vtestz.ps.256 llvm.x86.avx.vzeroall llvm.x86.avx.vzeroupper llvm.x86.avx2.gather.d.d.256
      llvm.x86.avx2.gather.d.pd.256 llvm.x86.avx2.gather.d.ps.256 llvm.x86.avx2.gather.d.q.256 llvm.x86.avx2.gather.q.d.256
      llvm.x86.avx2.gather.q.pd.256 llvm.x86.avx2.gather.q.ps.256 llvm.x86.avx2.gather.q.q.256 llvm.x86.avx2.pavg.b
      llvm.x86.avx2.pavg.w llvm.x86.avx2.pmulh.w llvm.x86.avx2.pmulhu.w llvm.x86.avx512.gather3siv8.sf
      llvm.x86.avx512.gather3siv8.si llvm.x86.avx512.pternlog.d.256 llvm.x86.avx512.pternlog.q.256 llvm.x86.avx512.scattersiv8.sf
      llvm.x86.avx512.scattersiv8.si output.v.v16i16 output.v.v32i8 output.v.v4f64 output.v.v4i64 output.v.v8f32 output.v.v8i32
      output.x.v16i16 output.x.v32i8 output.x.v4f64 output.x.v4i64 output.x.v8f32 output.x.v8i32
    features: avx
  - of: llvm.x86.vgf2p8affineinvqb.256 llvm.x86.vgf2p8affineqb.256 llvm.x86.vgf2p8mulb.256
    features: avx gfni
  - of: llvm.x86.avx10.fpclass.bf16.128 llvm.x86.avx10.fpclass.bf16.256 llvm.x86.avx10.fpclass.bf16.512
      llvm.x86.avx10.mask.getexp.bf16.128 llvm.x86.avx10.mask.getexp.bf16.256 llvm.x86.avx10.mask.getexp.bf16.512
      llvm.x86.avx10.mask.getmant.bf16.128 llvm.x86.avx10.mask.getmant.bf16.256 llvm.x86.avx10.mask.getmant.bf16.512
      llvm.x86.avx10.mask.rcp.bf16.128 llvm.x86.avx10.mask.rcp.bf16.256 llvm.x86.avx10.mask.rcp.bf16.512
      llvm.x86.avx10.mask.reduce.bf16.128 llvm.x86.avx10.mask.reduce.bf16.256 llvm.x86.avx10.mask.reduce.bf16.512
      llvm.x86.avx10.mask.rndscale.bf16.128 llvm.x86.avx10.mask.rndscale.bf16.256 llvm.x86.avx10.mask.rndscale.bf16.512
      llvm.x86.avx10.mask.rsqrt.bf16.128 llvm.x86.avx10.mask.rsqrt.bf16.256 llvm.x86.avx10.mask.rsqrt.bf16.512
      llvm.x86.avx10.mask.scalef.bf16.128 llvm.x86.avx10.mask.scalef.bf16.256 llvm.x86.avx10.mask.scalef.bf16.512
      llvm.x86.avx10.mask.vcvt2ps2phx.128 llvm.x86.avx10.mask.vcvt2ps2phx.256 llvm.x86.avx10.mask.vcvt2ps2phx.512
      llvm.x86.avx10.mask.vcvtbiasph2bf8128 llvm.x86.avx10.mask.vcvtbiasph2bf8256 llvm.x86.avx10.mask.vcvtbiasph2bf8512
      llvm.x86.avx10.mask.vcvtbiasph2bf8s128 llvm.x86.avx10.mask.vcvtbiasph2bf8s256 llvm.x86.avx10.mask.vcvtbiasph2bf8s512
      llvm.x86.avx10.mask.vcvtbiasph2hf8128 llvm.x86.avx10.mask.vcvtbiasph2hf8256 llvm.x86.avx10.mask.vcvtbiasph2hf8512
      llvm.x86.avx10.mask.vcvtbiasph2hf8s128 llvm.x86.avx10.mask.vcvtbiasph2hf8s256 llvm.x86.avx10.mask.vcvtbiasph2hf8s512
      llvm.x86.avx10.mask.vcvthf82ph128 llvm.x86.avx10.mask.vcvthf82ph256 llvm.x86.avx10.mask.vcvthf82ph512
      llvm.x86.avx10.mask.vcvtph2bf8128 llvm.x86.avx10.mask.vcvtph2bf8256 llvm.x86.avx10.mask.vcvtph2bf8512
      llvm.x86.avx10.mask.vcvtph2bf8s128 llvm.x86.avx10.mask.vcvtph2bf8s256 llvm.x86.avx10.mask.vcvtph2bf8s512
      llvm.x86.avx10.mask.vcvtph2hf8128 llvm.x86.avx10.mask.vcvtph2hf8256 llvm.x86.avx10.mask.vcvtph2hf8512
      llvm.x86.avx10.mask.vcvtph2hf8s128 llvm.x86.avx10.mask.vcvtph2hf8s256 llvm.x86.avx10.mask.vcvtph2hf8s512
      llvm.x86.avx10.mask.vcvtph2ibs128 llvm.x86.avx10.mask.vcvtph2ibs256 llvm.x86.avx10.mask.vcvtph2ibs512
      llvm.x86.avx10.mask.vcvtph2iubs128 llvm.x86.avx10.mask.vcvtph2iubs256 llvm.x86.avx10.mask.vcvtph2iubs512
      llvm.x86.avx10.mask.vcvtps2ibs128 llvm.x86.avx10.mask.vcvtps2ibs256 llvm.x86.avx10.mask.vcvtps2ibs512
      llvm.x86.avx10.mask.vcvtps2iubs128 llvm.x86.avx10.mask.vcvtps2iubs256 llvm.x86.avx10.mask.vcvtps2iubs512
      llvm.x86.avx10.mask.vcvttpd2dqs.128 llvm.x86.avx10.mask.vcvttpd2dqs.256 llvm.x86.avx10.mask.vcvttpd2dqs.round.512
      llvm.x86.avx10.mask.vcvttpd2qqs.128 llvm.x86.avx10.mask.vcvttpd2qqs.256 llvm.x86.avx10.mask.vcvttpd2qqs.round.512
      llvm.x86.avx10.mask.vcvttpd2udqs.128 llvm.x86.avx10.mask.vcvttpd2udqs.256 llvm.x86.avx10.mask.vcvttpd2udqs.round.512
      llvm.x86.avx10.mask.vcvttpd2uqqs.128 llvm.x86.avx10.mask.vcvttpd2uqqs.256 llvm.x86.avx10.mask.vcvttpd2uqqs.round.512
      llvm.x86.avx10.mask.vcvttph2ibs128 llvm.x86.avx10.mask.vcvttph2ibs256 llvm.x86.avx10.mask.vcvttph2ibs512
      llvm.x86.avx10.mask.vcvttph2iubs128 llvm.x86.avx10.mask.vcvttph2iubs256 llvm.x86.avx10.mask.vcvttph2iubs512
      llvm.x86.avx10.mask.vcvttps2dqs.128 llvm.x86.avx10.mask.vcvttps2dqs.256 llvm.x86.avx10.mask.vcvttps2dqs.round.512
      llvm.x86.avx10.mask.vcvttps2ibs128 llvm.x86.avx10.mask.vcvttps2ibs256 llvm.x86.avx10.mask.vcvttps2ibs512
      llvm.x86.avx10.mask.vcvttps2iubs128 llvm.x86.avx10.mask.vcvttps2iubs256 llvm.x86.avx10.mask.vcvttps2iubs512
      llvm.x86.avx10.mask.vcvttps2qqs.128 llvm.x86.avx10.mask.vcvttps2qqs.256 llvm.x86.avx10.mask.vcvttps2qqs.round.512
      llvm.x86.avx10.mask.vcvttps2udqs.128 llvm.x86.avx10.mask.vcvttps2udqs.256 llvm.x86.avx10.mask.vcvttps2udqs.round.512
      llvm.x86.avx10.mask.vcvttps2uqqs.128 llvm.x86.avx10.mask.vcvttps2uqqs.256 llvm.x86.avx10.mask.vcvttps2uqqs.round.512
      llvm.x86.avx10.mask.vminmaxpd.round llvm.x86.avx10.mask.vminmaxpd128 llvm.x86.avx10.mask.vminmaxpd256
      llvm.x86.avx10.mask.vminmaxph.round llvm.x86.avx10.mask.vminmaxph128 llvm.x86.avx10.mask.vminmaxph256
      llvm.x86.avx10.mask.vminmaxps.round llvm.x86.avx10.mask.vminmaxps128 llvm.x86.avx10.mask.vminmaxps256
      llvm.x86.avx10.mask.vminmaxsd.round llvm.x86.avx10.mask.vminmaxsh.round llvm.x86.avx10.mask.vminmaxss.round
      llvm.x86.avx10.vcomisbf16eq llvm.x86.avx10.vcomisbf16ge llvm.x86.avx10.vcomisbf16gt llvm.x86.avx10.vcomisbf16le
      llvm.x86.avx10.vcomisbf16lt llvm.x86.avx10.vcomisbf16neq llvm.x86.avx10.vcvt2ph2bf8128 llvm.x86.avx10.vcvt2ph2bf8256
      llvm.x86.avx10.vcvt2ph2bf8512 llvm.x86.avx10.vcvt2ph2bf8s128 llvm.x86.avx10.vcvt2ph2bf8s256 llvm.x86.avx10.vcvt2ph2bf8s512
      llvm.x86.avx10.vcvt2ph2hf8128 llvm.x86.avx10.vcvt2ph2hf8256 llvm.x86.avx10.vcvt2ph2hf8512 llvm.x86.avx10.vcvt2ph2hf8s128
      llvm.x86.avx10.vcvt2ph2hf8s256 llvm.x86.avx10.vcvt2ph2hf8s512 llvm.x86.avx10.vcvtbf162ibs128 llvm.x86.avx10.vcvtbf162ibs256
      llvm.x86.avx10.vcvtbf162ibs512 llvm.x86.avx10.vcvtbf162iubs128 llvm.x86.avx10.vcvtbf162iubs256
      llvm.x86.avx10.vcvtbf162iubs512 llvm.x86.avx10.vcvttbf162ibs128 llvm.x86.avx10.vcvttbf162ibs256
      llvm.x86.avx10.vcvttbf162ibs512 llvm.x86.avx10.vcvttbf162iubs128 llvm.x86.avx10.vcvttbf162iubs256
      llvm.x86.avx10.vcvttbf162iubs512 llvm.x86.avx10.vcvttsd2sis llvm.x86.avx10.vcvttsd2sis64 llvm.x86.avx10.vcvttsd2usis
      llvm.x86.avx10.vcvttsd2usis64 llvm.x86.avx10.vcvttss2sis llvm.x86.avx10.vcvttss2sis64 llvm.x86.avx10.vcvttss2usis
      llvm.x86.avx10.vcvttss2usis64 llvm.x86.avx10.vdpphps.128 llvm.x86.avx10.vdpphps.256 llvm.x86.avx10.vdpphps.512
      llvm.x86.avx10.vmaxbf16128 llvm.x86.avx10.vmaxbf16256 llvm.x86.avx10.vmaxbf16512 llvm.x86.avx10.vminbf16128
      llvm.x86.avx10.vminbf16256 llvm.x86.avx10.vminbf16512 llvm.x86.avx10.vminmaxbf16128 llvm.x86.avx10.vminmaxbf16256
      llvm.x86.avx10.vminmaxbf16512 llvm.x86.avx10.vmpsadbw.512 llvm.x86.avx10.vpdpbssd.512 llvm.x86.avx10.vpdpbssds.512
      llvm.x86.avx10.vpdpbsud.512 llvm.x86.avx10.vpdpbsuds.512 llvm.x86.avx10.vpdpbuud.512 llvm.x86.avx10.vpdpbuuds.512
      llvm.x86.avx10.vpdpwsud.512 llvm.x86.avx10.vpdpwsuds.512 llvm.x86.avx10.vpdpwusd.512 llvm.x86.avx10.vpdpwusds.512
      llvm.x86.avx10.vpdpwuud.512 llvm.x86.avx10.vpdpwuuds.512
    features: avx10.2
  - of: llvm.x86.avx10.vmovrsb128 llvm.x86.avx10.vmovrsb256 llvm.x86.avx10.vmovrsb512 llvm.x86.avx10.vmovrsd128
      llvm.x86.avx10.vmovrsd256 llvm.x86.avx10.vmovrsd512 llvm.x86.avx10.vmovrsq128 llvm.x86.avx10.vmovrsq256
      llvm.x86.avx10.vmovrsq512 llvm.x86.avx10.vmovrsw128 llvm.x86.avx10.vmovrsw256 llvm.x86.avx10.vmovrsw512
    features: avx10.2 movrs
  - of: llvm.x86.vsm4key4512 llvm.x86.vsm4rnds4512
    features: avx10.2 sm4
  - of: llvm.x86.avx2.maskload.d llvm.x86.avx2.maskload.d.256 llvm.x86.avx2.maskload.q llvm.x86.avx2.maskload.q.256
      llvm.x86.avx2.maskstore.d llvm.x86.avx2.maskstore.d.256 llvm.x86.avx2.maskstore.q llvm.x86.avx2.maskstore.q.256
      llvm.x86.avx2.mpsadbw llvm.x86.avx2.packssdw llvm.x86.avx2.packsswb llvm.x86.avx2.packusdw llvm.x86.avx2.packuswb
      llvm.x86.avx2.pblendvb llvm.x86.avx2.permd llvm.x86.avx2.permps llvm.x86.avx2.phadd.d llvm.x86.avx2.phadd.sw
      llvm.x86.avx2.phadd.w llvm.x86.avx2.phsub.d llvm.x86.avx2.phsub.sw llvm.x86.avx2.phsub.w llvm.x86.avx2.pmadd.ub.sw
      llvm.x86.avx2.pmadd.wd llvm.x86.avx2.pmovmskb llvm.x86.avx2.pmul.hr.sw llvm.x86.avx2.psad.bw llvm.x86.avx2.pshuf.b
      llvm.x86.avx2.psign.b llvm.x86.avx2.psign.d llvm.x86.avx2.psign.w llvm.x86.avx2.psll.d llvm.x86.avx2.psll.q
      llvm.x86.avx2.psll.w llvm.x86.avx2.pslli.d llvm.x86.avx2.pslli.q llvm.x86.avx2.pslli.w llvm.x86.avx2.psllv.d
      llvm.x86.avx2.psllv.d.256 llvm.x86.avx2.psllv.q llvm.x86.avx2.psllv.q.256 llvm.x86.avx2.psra.d llvm.x86.avx2.psra.w
      llvm.x86.avx2.psrai.d llvm.x86.avx2.psrai.w llvm.x86.avx2.psrav.d llvm.x86.avx2.psrav.d.256 llvm.x86.avx2.psrl.d
      llvm.x86.avx2.psrl.q llvm.x86.avx2.psrl.w llvm.x86.avx2.psrli.d llvm.x86.avx2.psrli.q llvm.x86.avx2.psrli.w
      llvm.x86.avx2.psrlv.d llvm.x86.avx2.psrlv.d.256 llvm.x86.avx2.psrlv.q llvm.x86.avx2.psrlv.q.256
    features: avx2
  - of: llvm.x86.avx512bf16.cvtne2ps2bf16.512 llvm.x86.avx512bf16.cvtneps2bf16.512 llvm.x86.avx512bf16.dpbf16ps.512
    features: avx512bf16
  - of: llvm.x86.avx512bf16.cvtne2ps2bf16.128 llvm.x86.avx512bf16.cvtne2ps2bf16.256 llvm.x86.avx512bf16.cvtneps2bf16.256
      llvm.x86.avx512bf16.dpbf16ps.128 llvm.x86.avx512bf16.dpbf16ps.256 llvm.x86.avx512bf16.mask.cvtneps2bf16.128
    features: avx512bf16 avx512vl
  - of: llvm.x86.avx512.vpshufbitqmb.512
    features: avx512bitalg
  - of: llvm.x86.avx512.vpshufbitqmb.128 llvm.x86.avx512.vpshufbitqmb.256
    features: avx512bitalg avx512vl
  - of: input.k.i32 input.k.i64 llvm.x86.avx512.dbpsadbw.512 llvm.x86.avx512.kadd.d llvm.x86.avx512.kadd.q llvm.x86.avx512.ktestc.d
      llvm.x86.avx512.ktestc.q llvm.x86.avx512.ktestz.d llvm.x86.avx512.ktestz.q llvm.x86.avx512.mask.pmov.wb.mem.128
      llvm.x86.avx512.mask.pmov.wb.mem.256 llvm.x86.avx512.mask.pmov.wb.mem.512 llvm.x86.avx512.mask.pmovs.wb.512
      llvm.x86.avx512.mask.pmovs.wb.mem.512 llvm.x86.avx512.mask.pmovus.wb.512 llvm.x86.avx512.mask.pmovus.wb.mem.512
      llvm.x86.avx512.packssdw.512 llvm.x86.avx512.packsswb.512 llvm.x86.avx512.packusdw.512 llvm.x86.avx512.packuswb.512
      llvm.x86.avx512.permvar.hi.512 llvm.x86.avx512.pmaddubs.w.512 llvm.x86.avx512.pmaddw.d.512 llvm.x86.avx512.pmul.hr.sw.512
      llvm.x86.avx512.psad.bw.512 llvm.x86.avx512.pshuf.b.512 llvm.x86.avx512.psll.w.512 llvm.x86.avx512.pslli.w.512
      llvm.x86.avx512.psllv.w.128 llvm.x86.avx512.psllv.w.256 llvm.x86.avx512.psllv.w.512 llvm.x86.avx512.psra.w.512
      llvm.x86.avx512.psrai.w.512 llvm.x86.avx512.psrav.w.128 llvm.x86.avx512.psrav.w.256 llvm.x86.avx512.psrav.w.512
      llvm.x86.avx512.psrl.w.512 llvm.x86.avx512.psrli.w.512 llvm.x86.avx512.psrlv.w.128 llvm.x86.avx512.psrlv.w.256
      llvm.x86.avx512.psrlv.w.512 llvm.x86.avx512.vpermi2var.hi.512 output.k.i32 output.k.i64
    features: avx512bw
  - of: llvm.x86.avx512.dbpsadbw.128 llvm.x86.avx512.dbpsadbw.256 llvm.x86.avx512.mask.pmov.wb.128
      llvm.x86.avx512.mask.pmovs.wb.128 llvm.x86.avx512.mask.pmovs.wb.256 llvm.x86.avx512.mask.pmovs.wb.mem.128
      llvm.x86.avx512.mask.pmovs.wb.mem.256 llvm.x86.avx512.mask.pmovus.wb.128 llvm.x86.avx512.mask.pmovus.wb.256
      llvm.x86.avx512.mask.pmovus.wb.mem.128 llvm.x86.avx512.mask.pmovus.wb.mem.256 llvm.x86.avx512.permvar.hi.128
      llvm.x86.avx512.permvar.hi.256 llvm.x86.avx512.vpermi2var.hi.128 llvm.x86.avx512.vpermi2var.hi.256
    features: avx512bw avx512vl
  - of: llvm.x86.avx512.conflict.d.512 llvm.x86.avx512.conflict.q.512
    features: avx512cd
  - of: llvm.x86.avx512.conflict.d.128 llvm.x86.avx512.conflict.d.256 llvm.x86.avx512.conflict.q.128 llvm.x86.avx512.conflict.q.256
    features: avx512cd avx512vl
  - of: llvm.x86.avx512.fpclass.pd.512 llvm.x86.avx512.fpclass.ps.512 llvm.x86.avx512.kadd.b llvm.x86.avx512.kadd.w
      llvm.x86.avx512.ktestc.b llvm.x86.avx512.ktestc.w llvm.x86.avx512.ktestz.b llvm.x86.avx512.ktestz.w
      llvm.x86.avx512.mask.cvtpd2qq.512 llvm.x86.avx512.mask.cvtpd2uqq.512 llvm.x86.avx512.mask.cvtps2qq.512
      llvm.x86.avx512.mask.cvtps2uqq.512 llvm.x86.avx512.mask.cvttpd2qq.512 llvm.x86.avx512.mask.cvttpd2uqq.512
      llvm.x86.avx512.mask.cvttps2qq.512 llvm.x86.avx512.mask.cvttps2uqq.512 llvm.x86.avx512.mask.fpclass.sd
      llvm.x86.avx512.mask.fpclass.ss llvm.x86.avx512.mask.range.pd.512 llvm.x86.avx512.mask.range.ps.512
      llvm.x86.avx512.mask.range.sd llvm.x86.avx512.mask.range.ss llvm.x86.avx512.mask.reduce.pd.512
      llvm.x86.avx512.mask.reduce.ps.512 llvm.x86.avx512.mask.reduce.sd llvm.x86.avx512.mask.reduce.ss
    features: avx512dq
  - of: llvm.x86.avx512.fpclass.pd.128 llvm.x86.avx512.fpclass.pd.256 llvm.x86.avx512.fpclass.ps.128 llvm.x86.avx512.fpclass.ps.256
      llvm.x86.avx512.mask.cvtpd2qq.128 llvm.x86.avx512.mask.cvtpd2qq.256 llvm.x86.avx512.mask.cvtpd2uqq.128
      llvm.x86.avx512.mask.cvtpd2uqq.256 llvm.x86.avx512.mask.cvtps2qq.128 llvm.x86.avx512.mask.cvtps2qq.256
      llvm.x86.avx512.mask.cvtps2uqq.128 llvm.x86.avx512.mask.cvtps2uqq.256 llvm.x86.avx512.mask.cvtqq2ps.128
      llvm.x86.avx512.mask.cvttpd2qq.128 llvm.x86.avx512.mask.cvttpd2qq.256 llvm.x86.avx512.mask.cvttpd2uqq.128
      llvm.x86.avx512.mask.cvttpd2uqq.256 llvm.x86.avx512.mask.cvttps2qq.128 llvm.x86.avx512.mask.cvttps2qq.256
      llvm.x86.avx512.mask.cvttps2uqq.128 llvm.x86.avx512.mask.cvttps2uqq.256 llvm.x86.avx512.mask.cvtuqq2ps.128
      llvm.x86.avx512.mask.range.pd.128 llvm.x86.avx512.mask.range.pd.256 llvm.x86.avx512.mask.range.ps.128
      llvm.x86.avx512.mask.range.ps.256 llvm.x86.avx512.mask.reduce.pd.128 llvm.x86.avx512.mask.reduce.pd.256
      llvm.x86.avx512.mask.reduce.ps.128 llvm.x86.avx512.mask.reduce.ps.256
    features: avx512dq avx512vl
  - of: input.k.i16 input.k.i8 input.v.v16f32 input.v.v16i32 input.v.v32i16 input.v.v64i8 input.v.v8f64 input.v.v8i64
      input.x.v16f32 input.x.v16i32 input.x.v32i16 input.x.v64i8 input.x.v8f64 input.x.v8i64 llvm.x86.avx512.add.pd.512
      llvm.x86.avx512.add.ps.512 llvm.x86.avx512.cvtsi2sd64 llvm.x86.avx512.cvtsi2ss32 llvm.x86.avx512.cvtsi2ss64
      llvm.x86.avx512.cvttsd2usi llvm.x86.avx512.cvttsd2usi64 llvm.x86.avx512.cvttss2usi llvm.x86.avx512.cvttss2usi64
      llvm.x86.avx512.cvtusi2ss llvm.x86.avx512.cvtusi642sd llvm.x86.avx512.cvtusi642ss llvm.x86.avx512.div.pd.512
      llvm.x86.avx512.div.ps.512 llvm.x86.avx512.gather.dpd.512 llvm.x86.avx512.gather.dpi.512 llvm.x86.avx512.gather.dpq.512
      llvm.x86.avx512.gather.dps.512 llvm.x86.avx512.gather.qpd.512 llvm.x86.avx512.gather.qpi.512 llvm.x86.avx512.gather.qpq.512
      llvm.x86.avx512.gather.qps.512 llvm.x86.avx512.gather3div2.df llvm.x86.avx512.gather3div2.di llvm.x86.avx512.gather3div4.df
      llvm.x86.avx512.gather3div4.di llvm.x86.avx512.gather3div4.sf llvm.x86.avx512.gather3div4.si llvm.x86.avx512.gather3div8.sf
      llvm.x86.avx512.gather3div8.si llvm.x86.avx512.gather3siv2.df llvm.x86.avx512.gather3siv2.di llvm.x86.avx512.gather3siv4.df
      llvm.x86.avx512.gather3siv4.di llvm.x86.avx512.gather3siv4.sf llvm.x86.avx512.gather3siv4.si
      llvm.x86.avx512.mask.add.sd.round llvm.x86.avx512.mask.add.ss.round llvm.x86.avx512.mask.cmp.pd.512
      llvm.x86.avx512.mask.cmp.ps.512 llvm.x86.avx512.mask.cmp.sd llvm.x86.avx512.mask.cmp.ss llvm.x86.avx512.mask.cvtpd2dq.512
      llvm.x86.avx512.mask.cvtpd2ps.512 llvm.x86.avx512.mask.cvtpd2udq.512 llvm.x86.avx512.mask.cvtps2dq.128
      llvm.x86.avx512.mask.cvtps2dq.256 llvm.x86.avx512.mask.cvtps2dq.512 llvm.x86.avx512.mask.cvtps2pd.512
      llvm.x86.avx512.mask.cvtps2udq.512 llvm.x86.avx512.mask.cvtsd2ss.round llvm.x86.avx512.mask.cvtss2sd.round
      llvm.x86.avx512.mask.cvttpd2dq.512 llvm.x86.avx512.mask.cvttpd2udq.512 llvm.x86.avx512.mask.cvttps2dq.512
      llvm.x86.avx512.mask.cvttps2udq.512 llvm.x86.avx512.mask.div.sd.round llvm.x86.avx512.mask.div.ss.round
      llvm.x86.avx512.mask.fixupimm.pd.512 llvm.x86.avx512.mask.fixupimm.ps.512 llvm.x86.avx512.mask.fixupimm.sd
      llvm.x86.avx512.mask.fixupimm.ss llvm.x86.avx512.mask.gather.dpd.512 llvm.x86.avx512.mask.gather.dpi.512
      llvm.x86.avx512.mask.gather.dpq.512 llvm.x86.avx512.mask.gather.dps.512 llvm.x86.avx512.mask.gather.qpd.512
      llvm.x86.avx512.mask.gather.qpi.512 llvm.x86.avx512.mask.gather.qpq.512 llvm.x86.avx512.mask.gather.qps.512
      llvm.x86.avx512.mask.gather3div2.df llvm.x86.avx512.mask.gather3div2.di llvm.x86.avx512.mask.gather3div4.df
      llvm.x86.avx512.mask.gather3div4.di llvm.x86.avx512.mask.gather3div4.sf llvm.x86.avx512.mask.gather3div4.si
      llvm.x86.avx512.mask.gather3div8.sf llvm.x86.avx512.mask.gather3div8.si llvm.x86.avx512.mask.gather3siv2.df
      llvm.x86.avx512.mask.gather3siv2.di llvm.x86.avx512.mask.gather3siv4.df llvm.x86.avx512.mask.gather3siv4.di
      llvm.x86.avx512.mask.gather3siv4.sf llvm.x86.avx512.mask.gather3siv4.si llvm.x86.avx512.mask.gather3siv8.sf
      llvm.x86.avx512.mask.gather3siv8.si llvm.x86.avx512.mask.getexp.pd.512 llvm.x86.avx512.mask.getexp.ps.512
      llvm.x86.avx512.mask.getexp.sd llvm.x86.avx512.mask.getexp.ss llvm.x86.avx512.mask.getmant.pd.512
      llvm.x86.avx512.mask.getmant.ps.512 llvm.x86.avx512.mask.getmant.sd llvm.x86.avx512.mask.getmant.ss
      llvm.x86.avx512.mask.max.sd.round llvm.x86.avx512.mask.max.ss.round llvm.x86.avx512.mask.min.sd.round
      llvm.x86.avx512.mask.min.ss.round llvm.x86.avx512.mask.mul.sd.round llvm.x86.avx512.mask.mul.ss.round
      llvm.x86.avx512.mask.pmov.db.512 llvm.x86.avx512.mask.pmov.db.mem.128 llvm.x86.avx512.mask.pmov.db.mem.256
      llvm.x86.avx512.mask.pmov.db.mem.512 llvm.x86.avx512.mask.pmov.dw.512 llvm.x86.avx512.mask.pmov.dw.mem.128
      llvm.x86.avx512.mask.pmov.dw.mem.256 llvm.x86.avx512.mask.pmov.dw.mem.512 llvm.x86.avx512.mask.pmov.qb.512
      llvm.x86.avx512.mask.pmov.qb.mem.128 llvm.x86.avx512.mask.pmov.qb.mem.256 llvm.x86.avx512.mask.pmov.qb.mem.512
      llvm.x86.avx512.mask.pmov.qd.mem.128 llvm.x86.avx512.mask.pmov.qd.mem.256 llvm.x86.avx512.mask.pmov.qd.mem.512
      llvm.x86.avx512.mask.pmov.qw.512 llvm.x86.avx512.mask.pmov.qw.mem.128 llvm.x86.avx512.mask.pmov.qw.mem.256
      llvm.x86.avx512.mask.pmov.qw.mem.512 llvm.x86.avx512.mask.pmovs.db.512 llvm.x86.avx512.mask.pmovs.db.mem.512
      llvm.x86.avx512.mask.pmovs.dw.512 llvm.x86.avx512.mask.pmovs.dw.mem.512 llvm.x86.avx512.mask.pmovs.qb.512
      llvm.x86.avx512.mask.pmovs.qb.mem.512 llvm.x86.avx512.mask.pmovs.qd.512 llvm.x86.avx512.mask.pmovs.qd.mem.512
      llvm.x86.avx512.mask.pmovs.qw.512 llvm.x86.avx512.mask.pmovs.qw.mem.512 llvm.x86.avx512.mask.pmovus.db.512
      llvm.x86.avx512.mask.pmovus.db.mem.512 llvm.x86.avx512.mask.pmovus.dw.512 llvm.x86.avx512.mask.pmovus.dw.mem.512
      llvm.x86.avx512.mask.pmovus.qb.512 llvm.x86.avx512.mask.pmovus.qb.mem.512 llvm.x86.avx512.mask.pmovus.qd.512
      llvm.x86.avx512.mask.pmovus.qd.mem.512 llvm.x86.avx512.mask.pmovus.qw.512 llvm.x86.avx512.mask.pmovus.qw.mem.512
      llvm.x86.avx512.mask.rndscale.pd.128 llvm.x86.avx512.mask.rndscale.pd.256 llvm.x86.avx512.mask.rndscale.pd.512
      llvm.x86.avx512.mask.rndscale.ps.128 llvm.x86.avx512.mask.rndscale.ps.256 llvm.x86.avx512.mask.rndscale.ps.512
      llvm.x86.avx512.mask.rndscale.sd llvm.x86.avx512.mask.rndscale.ss llvm.x86.avx512.mask.scalef.pd.512
      llvm.x86.avx512.mask.scalef.ps.512 llvm.x86.avx512.mask.scalef.sd llvm.x86.avx512.mask.scalef.ss
      llvm.x86.avx512.mask.scatter.dpd.512 llvm.x86.avx512.mask.scatter.dpi.512 llvm.x86.avx512.mask.scatter.dpq.512
      llvm.x86.avx512.mask.scatter.dps.512 llvm.x86.avx512.mask.scatter.qpd.512 llvm.x86.avx512.mask.scatter.qpi.512
      llvm.x86.avx512.mask.scatter.qpq.512 llvm.x86.avx512.mask.scatter.qps.512 llvm.x86.avx512.mask.scatterdiv2.df
      llvm.x86.avx512.mask.scatterdiv2.di llvm.x86.avx512.mask.scatterdiv4.df llvm.x86.avx512.mask.scatterdiv4.di
      llvm.x86.avx512.mask.scatterdiv4.sf llvm.x86.avx512.mask.scatterdiv4.si llvm.x86.avx512.mask.scatterdiv8.sf
      llvm.x86.avx512.mask.scatterdiv8.si llvm.x86.avx512.mask.scattersiv2.df llvm.x86.avx512.mask.scattersiv2.di
      llvm.x86.avx512.mask.scattersiv4.df llvm.x86.avx512.mask.scattersiv4.di llvm.x86.avx512.mask.scattersiv4.sf
      llvm.x86.avx512.mask.scattersiv4.si llvm.x86.avx512.mask.scattersiv8.sf llvm.x86.avx512.mask.scattersiv8.si
      llvm.x86.avx512.mask.sqrt.sd llvm.x86.avx512.mask.sqrt.ss llvm.x86.avx512.mask.sub.sd.round llvm.x86.avx512.mask.sub.ss.round
      llvm.x86.avx512.mask.vcvtph2ps.512 llvm.x86.avx512.mask.vcvtps2ph.512 llvm.x86.avx512.maskz.fixupimm.pd.512
      llvm.x86.avx512.maskz.fixupimm.ps.512 llvm.x86.avx512.maskz.fixupimm.sd llvm.x86.avx512.maskz.fixupimm.ss
      llvm.x86.avx512.max.pd.512 llvm.x86.avx512.max.ps.512 llvm.x86.avx512.min.pd.512 llvm.x86.avx512.min.ps.512
      llvm.x86.avx512.mul.pd.512 llvm.x86.avx512.mul.ps.512 llvm.x86.avx512.pavg.b.512 llvm.x86.avx512.pavg.w.512
      llvm.x86.avx512.permvar.df.512 llvm.x86.avx512.permvar.di.512 llvm.x86.avx512.permvar.sf.512 llvm.x86.avx512.permvar.si.512
      llvm.x86.avx512.pmulh.w.512 llvm.x86.avx512.pmulhu.w.512 llvm.x86.avx512.psll.d.512 llvm.x86.avx512.psll.q.512
      llvm.x86.avx512.pslli.d.512 llvm.x86.avx512.pslli.q.512 llvm.x86.avx512.psllv.d.512 llvm.x86.avx512.psllv.q.512
      llvm.x86.avx512.psra.d.512 llvm.x86.avx512.psra.q.128 llvm.x86.avx512.psra.q.256 llvm.x86.avx512.psra.q.512
      llvm.x86.avx512.psrai.d.512 llvm.x86.avx512.psrai.q.128 llvm.x86.avx512.psrai.q.256 llvm.x86.avx512.psrai.q.512
      llvm.x86.avx512.psrav.d.512 llvm.x86.avx512.psrav.q.128 llvm.x86.avx512.psrav.q.256 llvm.x86.avx512.psrav.q.512
      llvm.x86.avx512.psrl.d.512 llvm.x86.avx512.psrl.q.512 llvm.x86.avx512.psrli.d.512 llvm.x86.avx512.psrli.q.512
      llvm.x86.avx512.psrlv.d.512 llvm.x86.avx512.psrlv.q.512 llvm.x86.avx512.pternlog.d.512 llvm.x86.avx512.pternlog.q.512
      llvm.x86.avx512.rcp14.pd.512 llvm.x86.avx512.rcp14.ps.512 llvm.x86.avx512.rcp14.sd llvm.x86.avx512.rcp14.ss
      llvm.x86.avx512.rsqrt14.pd.512 llvm.x86.avx512.rsqrt14.ps.512 llvm.x86.avx512.rsqrt14.sd llvm.x86.avx512.rsqrt14.ss
      llvm.x86.avx512.scatter.dpd.512 llvm.x86.avx512.scatter.dpi.512 llvm.x86.avx512.scatter.dpq.512
      llvm.x86.avx512.scatter.dps.512 llvm.x86.avx512.scatter.qpd.512 llvm.x86.avx512.scatter.qpi.512
      llvm.x86.avx512.scatter.qpq.512 llvm.x86.avx512.scatter.qps.512 llvm.x86.avx512.scatterdiv2.df llvm.x86.avx512.scatterdiv2.di
      llvm.x86.avx512.scatterdiv4.df llvm.x86.avx512.scatterdiv4.di llvm.x86.avx512.scatterdiv4.sf llvm.x86.avx512.scatterdiv4.si
      llvm.x86.avx512.scatterdiv8.sf llvm.x86.avx512.scatterdiv8.si llvm.x86.avx512.scattersiv2.df llvm.x86.avx512.scattersiv2.di
      llvm.x86.avx512.scattersiv4.df llvm.x86.avx512.scattersiv4.di llvm.x86.avx512.scattersiv4.sf llvm.x86.avx512.scattersiv4.si
      llvm.x86.avx512.sqrt.pd.512 llvm.x86.avx512.sqrt.ps.512 llvm.x86.avx512.sub.pd.512 llvm.x86.avx512.sub.ps.512
      llvm.x86.avx512.vcomi.sd llvm.x86.avx512.vcomi.ss llvm.x86.avx512.vcvtsd2usi32 llvm.x86.avx512.vcvtsd2usi64
      llvm.x86.avx512.vcvtss2usi32 llvm.x86.avx512.vcvtss2usi64 llvm.x86.avx512.vfmadd.pd.512 llvm.x86.avx512.vfmadd.ps.512
      llvm.x86.avx512.vfmaddsub.pd.512 llvm.x86.avx512.vfmaddsub.ps.512 llvm.x86.avx512.vpermi2var.d.512
      llvm.x86.avx512.vpermi2var.pd.512 llvm.x86.avx512.vpermi2var.ps.512 llvm.x86.avx512.vpermi2var.q.512
      llvm.x86.avx512.vpermilvar.pd.512 llvm.x86.avx512.vpermilvar.ps.512 llvm.x86.avx512fp16.mask.vcvtph2pd.512
      llvm.x86.avx512fp16.mask.vcvtph2psx.256 llvm.x86.avx512fp16.mask.vcvtph2psx.512 output.k.i16 output.k.i8 output.v.v16f32
      output.v.v16i32 output.v.v32i16 output.v.v64i8 output.v.v8f64 output.v.v8i64 output.x.v16f32 output.x.v16i32 output.x.v32i16
      output.x.v64i8 output.x.v8f64 output.x.v8i64
    features: avx512f
  - of: llvm.x86.vgf2p8affineinvqb.512 llvm.x86.vgf2p8affineqb.512 llvm.x86.vgf2p8mulb.512
    features: avx512f gfni
  - of: llvm.x86.aesni.aesdec.512 llvm.x86.aesni.aesdeclast.512 llvm.x86.aesni.aesenc.512 llvm.x86.aesni.aesenclast.512
    features: avx512f vaes
  - of: llvm.x86.pclmulqdq.512
    features: avx512f vpclmulqdq
  - of: input.v.f16 llvm.x86.avx512fp16.add.ph.512 llvm.x86.avx512fp16.div.ph.512 llvm.x86.avx512fp16.fpclass.ph.512
      llvm.x86.avx512fp16.mask.add.sh.round llvm.x86.avx512fp16.mask.cmp.ph.512 llvm.x86.avx512fp16.mask.cmp.sh
      llvm.x86.avx512fp16.mask.div.sh.round llvm.x86.avx512fp16.mask.fpclass.sh llvm.x86.avx512fp16.mask.getexp.ph.512
      llvm.x86.avx512fp16.mask.getexp.sh llvm.x86.avx512fp16.mask.getmant.ph.512 llvm.x86.avx512fp16.mask.getmant.sh
      llvm.x86.avx512fp16.mask.max.sh.round llvm.x86.avx512fp16.mask.min.sh.round llvm.x86.avx512fp16.mask.mul.sh.round
      llvm.x86.avx512fp16.mask.rcp.ph.512 llvm.x86.avx512fp16.mask.rcp.sh llvm.x86.avx512fp16.mask.reduce.ph.512
      llvm.x86.avx512fp16.mask.reduce.sh llvm.x86.avx512fp16.mask.rndscale.ph.512 llvm.x86.avx512fp16.mask.rndscale.sh
      llvm.x86.avx512fp16.mask.rsqrt.ph.512 llvm.x86.avx512fp16.mask.rsqrt.sh llvm.x86.avx512fp16.mask.scalef.ph.512
      llvm.x86.avx512fp16.mask.scalef.sh llvm.x86.avx512fp16.mask.sqrt.sh llvm.x86.avx512fp16.mask.sub.sh.round
      llvm.x86.avx512fp16.mask.vcvtpd2ph.512 llvm.x86.avx512fp16.mask.vcvtph2dq.512 llvm.x86.avx512fp16.mask.vcvtph2qq.512
      llvm.x86.avx512fp16.mask.vcvtph2udq.512 llvm.x86.avx512fp16.mask.vcvtph2uqq.512 llvm.x86.avx512fp16.mask.vcvtph2uw.512
      llvm.x86.avx512fp16.mask.vcvtph2w.512 llvm.x86.avx512fp16.mask.vcvtps2phx.512 llvm.x86.avx512fp16.mask.vcvtsd2sh.round
      llvm.x86.avx512fp16.mask.vcvtsh2sd.round llvm.x86.avx512fp16.mask.vcvtsh2ss.round llvm.x86.avx512fp16.mask.vcvtss2sh.round
      llvm.x86.avx512fp16.mask.vcvttph2dq.512 llvm.x86.avx512fp16.mask.vcvttph2qq.512 llvm.x86.avx512fp16.mask.vcvttph2udq.512
      llvm.x86.avx512fp16.mask.vcvttph2uqq.512 llvm.x86.avx512fp16.mask.vcvttph2uw.512 llvm.x86.avx512fp16.mask.vcvttph2w.512
      llvm.x86.avx512fp16.mask.vfcmadd.cph.512 llvm.x86.avx512fp16.mask.vfcmadd.csh llvm.x86.avx512fp16.mask.vfcmul.cph.512
      llvm.x86.avx512fp16.mask.vfcmul.csh llvm.x86.avx512fp16.mask.vfmadd.cph.512 llvm.x86.avx512fp16.mask.vfmadd.csh
      llvm.x86.avx512fp16.mask.vfmul.cph.512 llvm.x86.avx512fp16.mask.vfmul.csh llvm.x86.avx512fp16.maskz.vfcmadd.cph.512
      llvm.x86.avx512fp16.maskz.vfcmadd.csh llvm.x86.avx512fp16.maskz.vfmadd.cph.512 llvm.x86.avx512fp16.maskz.vfmadd.csh
      llvm.x86.avx512fp16.max.ph.512 llvm.x86.avx512fp16.min.ph.512 llvm.x86.avx512fp16.mul.ph.512 llvm.x86.avx512fp16.sqrt.ph.512
      llvm.x86.avx512fp16.sub.ph.512 llvm.x86.avx512fp16.vcomi.sh llvm.x86.avx512fp16.vcvtsh2si32 llvm.x86.avx512fp16.vcvtsh2si64
      llvm.x86.avx512fp16.vcvtsh2usi32 llvm.x86.avx512fp16.vcvtsh2usi64 llvm.x86.avx512fp16.vcvtsi2sh
      llvm.x86.avx512fp16.vcvtsi642sh llvm.x86.avx512fp16.vcvttsh2si32 llvm.x86.avx512fp16.vcvttsh2si64
      llvm.x86.avx512fp16.vcvttsh2usi32 llvm.x86.avx512fp16.vcvttsh2usi64 llvm.x86.avx512fp16.vcvtusi2sh
      llvm.x86.avx512fp16.vcvtusi642sh llvm.x86.avx512fp16.vfmadd.ph.512 llvm.x86.avx512fp16.vfmaddsub.ph.512 output.v.f16
    features: avx512fp16
  - of: llvm.x86.avx512fp16.fpclass.ph.128 llvm.x86.avx512fp16.fpclass.ph.256 llvm.x86.avx512fp16.mask.cmp.ph.128
      llvm.x86.avx512fp16.mask.cmp.ph.256 llvm.x86.avx512fp16.mask.getexp.ph.128 llvm.x86.avx512fp16.mask.getexp.ph.256
      llvm.x86.avx512fp16.mask.getmant.ph.128 llvm.x86.avx512fp16.mask.getmant.ph.256 llvm.x86.avx512fp16.mask.rcp.ph.128
      llvm.x86.avx512fp16.mask.rcp.ph.256 llvm.x86.avx512fp16.mask.reduce.ph.128 llvm.x86.avx512fp16.mask.reduce.ph.256
      llvm.x86.avx512fp16.mask.rndscale.ph.128 llvm.x86.avx512fp16.mask.rndscale.ph.256 llvm.x86.avx512fp16.mask.rsqrt.ph.128
      llvm.x86.avx512fp16.mask.rsqrt.ph.256 llvm.x86.avx512fp16.mask.scalef.ph.128 llvm.x86.avx512fp16.mask.scalef.ph.256
      llvm.x86.avx512fp16.mask.vcvtdq2ph.128 llvm.x86.avx512fp16.mask.vcvtpd2ph.128 llvm.x86.avx512fp16.mask.vcvtpd2ph.256
      llvm.x86.avx512fp16.mask.vcvtph2dq.128 llvm.x86.avx512fp16.mask.vcvtph2dq.256 llvm.x86.avx512fp16.mask.vcvtph2pd.128
      llvm.x86.avx512fp16.mask.vcvtph2pd.256 llvm.x86.avx512fp16.mask.vcvtph2psx.128 llvm.x86.avx512fp16.mask.vcvtph2qq.128
      llvm.x86.avx512fp16.mask.vcvtph2qq.256 llvm.x86.avx512fp16.mask.vcvtph2udq.128 llvm.x86.avx512fp16.mask.vcvtph2udq.256
      llvm.x86.avx512fp16.mask.vcvtph2uqq.128 llvm.x86.avx512fp16.mask.vcvtph2uqq.256 llvm.x86.avx512fp16.mask.vcvtph2uw.128
      llvm.x86.avx512fp16.mask.vcvtph2uw.256 llvm.x86.avx512fp16.mask.vcvtph2w.128 llvm.x86.avx512fp16.mask.vcvtph2w.256
      llvm.x86.avx512fp16.mask.vcvtps2phx.128 llvm.x86.avx512fp16.mask.vcvtps2phx.256 llvm.x86.avx512fp16.mask.vcvtqq2ph.128
      llvm.x86.avx512fp16.mask.vcvtqq2ph.256 llvm.x86.avx512fp16.mask.vcvttph2dq.128 llvm.x86.avx512fp16.mask.vcvttph2dq.256
      llvm.x86.avx512fp16.mask.vcvttph2qq.128 llvm.x86.avx512fp16.mask.vcvttph2qq.256 llvm.x86.avx512fp16.mask.vcvttph2udq.128
      llvm.x86.avx512fp16.mask.vcvttph2udq.256 llvm.x86.avx512fp16.mask.vcvttph2uqq.128 llvm.x86.avx512fp16.mask.vcvttph2uqq.256
      llvm.x86.avx512fp16.mask.vcvttph2uw.128 llvm.x86.avx512fp16.mask.vcvttph2uw.256 llvm.x86.avx512fp16.mask.vcvttph2w.128
      llvm.x86.avx512fp16.mask.vcvttph2w.256 llvm.x86.avx512fp16.mask.vcvtudq2ph.128 llvm.x86.avx512fp16.mask.vcvtuqq2ph.128
      llvm.x86.avx512fp16.mask.vcvtuqq2ph.256 llvm.x86.avx512fp16.mask.vfcmadd.cph.128 llvm.x86.avx512fp16.mask.vfcmadd.cph.256
      llvm.x86.avx512fp16.mask.vfcmul.cph.128 llvm.x86.avx512fp16.mask.vfcmul.cph.256 llvm.x86.avx512fp16.mask.vfmadd.cph.128
      llvm.x86.avx512fp16.mask.vfmadd.cph.256 llvm.x86.avx512fp16.mask.vfmul.cph.128 llvm.x86.avx512fp16.mask.vfmul.cph.256
      llvm.x86.avx512fp16.maskz.vfcmadd.cph.128 llvm.x86.avx512fp16.maskz.vfcmadd.cph.256 llvm.x86.avx512fp16.maskz.vfmadd.cph.128
      llvm.x86.avx512fp16.maskz.vfmadd.cph.256 llvm.x86.avx512fp16.max.ph.128 llvm.x86.avx512fp16.max.ph.256
      llvm.x86.avx512fp16.min.ph.128 llvm.x86.avx512fp16.min.ph.256 llvm.x86.avx512fp16.vfmaddsub.ph.128
      llvm.x86.avx512fp16.vfmaddsub.ph.256
    features: avx512fp16 avx512vl
  - of: llvm.x86.avx512.vpmadd52h.uq.512 llvm.x86.avx512.vpmadd52l.uq.512
    features: avx512ifma
  - of: llvm.x86.avx512.permvar.qi.512 llvm.x86.avx512.pmultishift.qb.512 llvm.x86.avx512.vpermi2var.qi.512
    features: avx512vbmi
  - of: llvm.x86.avx512.permvar.qi.128 llvm.x86.avx512.permvar.qi.256 llvm.x86.avx512.pmultishift.qb.128
      llvm.x86.avx512.pmultishift.qb.256 llvm.x86.avx512.vpermi2var.qi.128 llvm.x86.avx512.vpermi2var.qi.256
    features: avx512vbmi avx512vl
  - of: llvm.x86.avx512.mask.cmp.pd.128 llvm.x86.avx512.mask.cmp.pd.256 llvm.x86.avx512.mask.cmp.ps.128
      llvm.x86.avx512.mask.cmp.ps.256 llvm.x86.avx512.mask.cvtpd2dq.128 llvm.x86.avx512.mask.cvtpd2ps
      llvm.x86.avx512.mask.cvtpd2udq.128 llvm.x86.avx512.mask.cvtpd2udq.256 llvm.x86.avx512.mask.cvtps2udq.128
      llvm.x86.avx512.mask.cvtps2udq.256 llvm.x86.avx512.mask.cvttpd2dq.128 llvm.x86.avx512.mask.cvttpd2udq.128
      llvm.x86.avx512.mask.cvttpd2udq.256 llvm.x86.avx512.mask.cvttps2udq.128 llvm.x86.avx512.mask.cvttps2udq.256
      llvm.x86.avx512.mask.fixupimm.pd.128 llvm.x86.avx512.mask.fixupimm.pd.256 llvm.x86.avx512.mask.fixupimm.ps.128
      llvm.x86.avx512.mask.fixupimm.ps.256 llvm.x86.avx512.mask.getexp.pd.128 llvm.x86.avx512.mask.getexp.pd.256
      llvm.x86.avx512.mask.getexp.ps.128 llvm.x86.avx512.mask.getexp.ps.256 llvm.x86.avx512.mask.getmant.pd.128
      llvm.x86.avx512.mask.getmant.pd.256 llvm.x86.avx512.mask.getmant.ps.128 llvm.x86.avx512.mask.getmant.ps.256
      llvm.x86.avx512.mask.pmov.db.128 llvm.x86.avx512.mask.pmov.db.256 llvm.x86.avx512.mask.pmov.dw.128
      llvm.x86.avx512.mask.pmov.dw.256 llvm.x86.avx512.mask.pmov.qb.128 llvm.x86.avx512.mask.pmov.qb.256
      llvm.x86.avx512.mask.pmov.qd.128 llvm.x86.avx512.mask.pmov.qw.128 llvm.x86.avx512.mask.pmov.qw.256
      llvm.x86.avx512.mask.pmovs.db.128 llvm.x86.avx512.mask.pmovs.db.256 llvm.x86.avx512.mask.pmovs.db.mem.128
      llvm.x86.avx512.mask.pmovs.db.mem.256 llvm.x86.avx512.mask.pmovs.dw.128 llvm.x86.avx512.mask.pmovs.dw.256
      llvm.x86.avx512.mask.pmovs.dw.mem.128 llvm.x86.avx512.mask.pmovs.dw.mem.256 llvm.x86.avx512.mask.pmovs.qb.128
      llvm.x86.avx512.mask.pmovs.qb.256 llvm.x86.avx512.mask.pmovs.qb.mem.128 llvm.x86.avx512.mask.pmovs.qb.mem.256
      llvm.x86.avx512.mask.pmovs.qd.128 llvm.x86.avx512.mask.pmovs.qd.256 llvm.x86.avx512.mask.pmovs.qd.mem.128
      llvm.x86.avx512.mask.pmovs.qd.mem.256 llvm.x86.avx512.mask.pmovs.qw.128 llvm.x86.avx512.mask.pmovs.qw.256
      llvm.x86.avx512.mask.pmovs.qw.mem.128 llvm.x86.avx512.mask.pmovs.qw.mem.256 llvm.x86.avx512.mask.pmovus.db.128
      llvm.x86.avx512.mask.pmovus.db.256 llvm.x86.avx512.mask.pmovus.db.mem.128 llvm.x86.avx512.mask.pmovus.db.mem.256
      llvm.x86.avx512.mask.pmovus.dw.128 llvm.x86.avx512.mask.pmovus.dw.256 llvm.x86.avx512.mask.pmovus.dw.mem.128
      llvm.x86.avx512.mask.pmovus.dw.mem.256 llvm.x86.avx512.mask.pmovus.qb.128 llvm.x86.avx512.mask.pmovus.qb.256
      llvm.x86.avx512.mask.pmovus.qb.mem.128 llvm.x86.avx512.mask.pmovus.qb.mem.256 llvm.x86.avx512.mask.pmovus.qd.128
      llvm.x86.avx512.mask.pmovus.qd.256 llvm.x86.avx512.mask.pmovus.qd.mem.128 llvm.x86.avx512.mask.pmovus.qd.mem.256
      llvm.x86.avx512.mask.pmovus.qw.128 llvm.x86.avx512.mask.pmovus.qw.256 llvm.x86.avx512.mask.pmovus.qw.mem.128
      llvm.x86.avx512.mask.pmovus.qw.mem.256 llvm.x86.avx512.mask.scalef.pd.128 llvm.x86.avx512.mask.scalef.pd.256
      llvm.x86.avx512.mask.scalef.ps.128 llvm.x86.avx512.mask.scalef.ps.256 llvm.x86.avx512.mask.vcvtps2ph.128
      llvm.x86.avx512.mask.vcvtps2ph.256 llvm.x86.avx512.maskz.fixupimm.pd.128 llvm.x86.avx512.maskz.fixupimm.pd.256
      llvm.x86.avx512.maskz.fixupimm.ps.128 llvm.x86.avx512.maskz.fixupimm.ps.256 llvm.x86.avx512.permvar.df.256
      llvm.x86.avx512.permvar.di.256 llvm.x86.avx512.rcp14.pd.128 llvm.x86.avx512.rcp14.pd.256 llvm.x86.avx512.rcp14.ps.128
      llvm.x86.avx512.rcp14.ps.256 llvm.x86.avx512.rsqrt14.pd.128 llvm.x86.avx512.rsqrt14.pd.256 llvm.x86.avx512.rsqrt14.ps.128
      llvm.x86.avx512.rsqrt14.ps.256 llvm.x86.avx512.vpermi2var.d.128 llvm.x86.avx512.vpermi2var.d.256
      llvm.x86.avx512.vpermi2var.pd.128 llvm.x86.avx512.vpermi2var.pd.256 llvm.x86.avx512.vpermi2var.ps.128
      llvm.x86.avx512.vpermi2var.ps.256 llvm.x86.avx512.vpermi2var.q.128 llvm.x86.avx512.vpermi2var.q.256
    features: avx512vl
  - of: llvm.x86.avx512.vp2intersect.d.128 llvm.x86.avx512.vp2intersect.d.256 llvm.x86.avx512.vp2intersect.q.128
      llvm.x86.avx512.vp2intersect.q.256
    features: avx512vl avx512vp2intersect
  - of: llvm.x86.avx512.vpdpbusd.512 llvm.x86.avx512.vpdpbusds.512 llvm.x86.avx512.vpdpwssd.512 llvm.x86.avx512.vpdpwssds.512
    features: avx512vnni
  - of: llvm.x86.avx512.vp2intersect.d.512 llvm.x86.avx512.vp2intersect.q.512
    features: avx512vp2intersect
  - of: llvm.x86.avx512.vpmadd52h.uq.128 llvm.x86.avx512.vpmadd52h.uq.256 llvm.x86.avx512.vpmadd52l.uq.128
      llvm.x86.avx512.vpmadd52l.uq.256
    features: avxifma|avx512vl
  - of: llvm.x86.vbcstnebf162ps128 llvm.x86.vbcstnebf162ps256 llvm.x86.vbcstnesh2ps128 llvm.x86.vbcstnesh2ps256
      llvm.x86.vcvtneebf162ps128 llvm.x86.vcvtneebf162ps256 llvm.x86.vcvtneeph2ps128 llvm.x86.vcvtneeph2ps256
      llvm.x86.vcvtneobf162ps128 llvm.x86.vcvtneobf162ps256 llvm.x86.vcvtneoph2ps128 llvm.x86.vcvtneoph2ps256
    features: avxneconvert
  - of: llvm.x86.vcvtneps2bf16128 llvm.x86.vcvtneps2bf16256
    features: avxneconvert|avx512bf16
  - of: llvm.x86.avx2.vpdpwsud.128 llvm.x86.avx2.vpdpwsud.256 llvm.x86.avx2.vpdpwsuds.128 llvm.x86.avx2.vpdpwsuds.256
      llvm.x86.avx2.vpdpwusd.128 llvm.x86.avx2.vpdpwusd.256 llvm.x86.avx2.vpdpwusds.128 llvm.x86.avx2.vpdpwusds.256
      llvm.x86.avx2.vpdpwuud.128 llvm.x86.avx2.vpdpwuud.256 llvm.x86.avx2.vpdpwuuds.128 llvm.x86.avx2.vpdpwuuds.256
    features: avxvnniint16|avx10.2
  - of: llvm.x86.avx2.vpdpbssd.128 llvm.x86.avx2.vpdpbssd.256 llvm.x86.avx2.vpdpbssds.128 llvm.x86.avx2.vpdpbssds.256
      llvm.x86.avx2.vpdpbsud.128 llvm.x86.avx2.vpdpbsud.256 llvm.x86.avx2.vpdpbsuds.128 llvm.x86.avx2.vpdpbsuds.256
      llvm.x86.avx2.vpdpbuud.128 llvm.x86.avx2.vpdpbuud.256 llvm.x86.avx2.vpdpbuuds.128 llvm.x86.avx2.vpdpbuuds.256
    features: avxvnniint8|avx10.2
  - of: llvm.x86.avx512.vpdpbusd.128 llvm.x86.avx512.vpdpbusd.256 llvm.x86.avx512.vpdpbusds.128 llvm.x86.avx512.vpdpbusds.256
      llvm.x86.avx512.vpdpwssd.128 llvm.x86.avx512.vpdpwssd.256 llvm.x86.avx512.vpdpwssds.128 llvm.x86.avx512.vpdpwssds.256
    features: avxvnni|avx512vnni
  - of: llvm.x86.bmi.bextr.64
    features: bmi
  - of: llvm.x86.bmi.bzhi.32 llvm.x86.bmi.bzhi.64 llvm.x86.bmi.pdep.32 llvm.x86.bmi.pdep.64 llvm.x86.bmi.pext.32
      llvm.x86.bmi.pext.64
    features: bmi2
  - of: llvm.x86.cldemote
    features: cldemote
  - of: llvm.x86.clflushopt
    features: clflushopt
  - of: llvm.x86.clwb
    features: clwb
  - of: llvm.x86.clzero
    features: clzero
  - of: llvm.x86.cmpccxadd32
    features: cmpccxadd
  - of: llvm.x86.sse42.crc32.32.16 llvm.x86.sse42.crc32.32.32 llvm.x86.sse42.crc32.32.8 llvm.x86.sse42.crc32.64.64
    features: crc32
  - of: llvm.x86.enqcmd llvm.x86.enqcmds
    features: enqcmd
  - of: llvm.x86.vcvtps2ph.128 llvm.x86.vcvtps2ph.256
    features: f16c
  - of: llvm.x86.fma.vfmaddsub.pd llvm.x86.fma.vfmaddsub.pd.256 llvm.x86.fma.vfmaddsub.ps llvm.x86.fma.vfmaddsub.ps.256
    features: fma|fma4
  - of: llvm.x86.rdfsbase.32 llvm.x86.rdfsbase.64 llvm.x86.rdgsbase.32 llvm.x86.rdgsbase.64 llvm.x86.wrfsbase.32
      llvm.x86.wrfsbase.64 llvm.x86.wrgsbase.32 llvm.x86.wrgsbase.64
    features: fsgsbase
  - of: llvm.x86.fxrstor llvm.x86.fxrstor64 llvm.x86.fxsave llvm.x86.fxsave64
    features: fxsr
  - of: llvm.x86.vgf2p8affineinvqb.128 llvm.x86.vgf2p8affineqb.128 llvm.x86.vgf2p8mulb.128
    features: gfni
  - of: llvm.x86.invpcid
    features: invpcid
  - of: llvm.x86.aesdec128kl llvm.x86.aesdec256kl llvm.x86.aesenc128kl llvm.x86.aesenc256kl llvm.x86.encodekey128
      llvm.x86.encodekey256 llvm.x86.loadiwkey
    features: kl
  - of: llvm.x86.llwpcb llvm.x86.lwpins32 llvm.x86.lwpins64 llvm.x86.lwpval32 llvm.x86.lwpval64 llvm.x86.slwpcb
    features: lwp
  - of: llvm.x86.mmx.emms llvm.x86.mmx.maskmovq llvm.x86.mmx.movnt.dq llvm.x86.mmx.packssdw llvm.x86.mmx.packsswb
      llvm.x86.mmx.packuswb llvm.x86.mmx.padd.b llvm.x86.mmx.padd.d llvm.x86.mmx.padd.q llvm.x86.mmx.padd.w llvm.x86.mmx.padds.b
      llvm.x86.mmx.padds.w llvm.x86.mmx.paddus.b llvm.x86.mmx.paddus.w llvm.x86.mmx.pand llvm.x86.mmx.pandn llvm.x86.mmx.pavg.b
      llvm.x86.mmx.pavg.w llvm.x86.mmx.pcmpeq.b llvm.x86.mmx.pcmpeq.d llvm.x86.mmx.pcmpeq.w llvm.x86.mmx.pcmpgt.b
      llvm.x86.mmx.pcmpgt.d llvm.x86.mmx.pcmpgt.w llvm.x86.mmx.pextr.w llvm.x86.mmx.pinsr.w llvm.x86.mmx.pmadd.wd
      llvm.x86.mmx.pmaxs.w llvm.x86.mmx.pmaxu.b llvm.x86.mmx.pmins.w llvm.x86.mmx.pminu.b llvm.x86.mmx.pmovmskb
      llvm.x86.mmx.pmulh.w llvm.x86.mmx.pmulhu.w llvm.x86.mmx.pmull.w llvm.x86.mmx.pmulu.dq llvm.x86.mmx.por llvm.x86.mmx.psad.bw
      llvm.x86.mmx.psll.d llvm.x86.mmx.psll.q llvm.x86.mmx.psll.w llvm.x86.mmx.pslli.d llvm.x86.mmx.pslli.q llvm.x86.mmx.pslli.w
      llvm.x86.mmx.psra.d llvm.x86.mmx.psra.w llvm.x86.mmx.psrai.d llvm.x86.mmx.psrai.w llvm.x86.mmx.psrl.d llvm.x86.mmx.psrl.q
      llvm.x86.mmx.psrl.w llvm.x86.mmx.psrli.d llvm.x86.mmx.psrli.q llvm.x86.mmx.psrli.w llvm.x86.mmx.psub.b llvm.x86.mmx.psub.d
      llvm.x86.mmx.psub.q llvm.x86.mmx.psub.w llvm.x86.mmx.psubs.b llvm.x86.mmx.psubs.w llvm.x86.mmx.psubus.b llvm.x86.mmx.psubus.w
      llvm.x86.mmx.punpckhbw llvm.x86.mmx.punpckhdq llvm.x86.mmx.punpckhwd llvm.x86.mmx.punpcklbw llvm.x86.mmx.punpckldq
      llvm.x86.mmx.punpcklwd llvm.x86.mmx.pxor llvm.x86.sse.cvtpd2pi llvm.x86.sse.cvtpi2pd llvm.x86.sse.cvtpi2ps
      llvm.x86.sse.cvtps2pi llvm.x86.sse.cvttpd2pi llvm.x86.sse.cvttps2pi llvm.x86.sse.pshuf.w
    features: mmx
  - of: llvm.x86.mmx.palignr.b llvm.x86.ssse3.pabs.b llvm.x86.ssse3.pabs.d llvm.x86.ssse3.pabs.w llvm.x86.ssse3.phadd.d
      llvm.x86.ssse3.phadd.sw llvm.x86.ssse3.phadd.w llvm.x86.ssse3.phsub.d llvm.x86.ssse3.phsub.sw llvm.x86.ssse3.phsub.w
      llvm.x86.ssse3.pmadd.ub.sw llvm.x86.ssse3.pmul.hr.sw llvm.x86.ssse3.pshuf.b llvm.x86.ssse3.psign.b llvm.x86.ssse3.psign.d
      llvm.x86.ssse3.psign.w
    features: mmx ssse3
  - of: llvm.x86.movdir64b
    features: movdir64b
  - of: llvm.x86.directstore32 llvm.x86.directstore64
    features: movdiri
  - of: llvm.x86.movrshi llvm.x86.movrsqi llvm.x86.movrssi llvm.x86.prefetchrs
    features: movrs
  - of: llvm.x86.monitorx llvm.x86.mwaitx
    features: mwaitx
  - of: llvm.x86.pclmulqdq
    features: pclmul
  - of: llvm.x86.ptwrite32 llvm.x86.ptwrite64
    features: ptwrite
  - of: llvm.x86.aadd32 llvm.x86.aadd64 llvm.x86.aand32 llvm.x86.aand64 llvm.x86.aor32 llvm.x86.aor64 llvm.x86.axor32
      llvm.x86.axor64
    features: raoint
  - of: llvm.x86.rdpid
    features: rdpid
  - of: llvm.x86.rdrand.16 llvm.x86.rdrand.32 llvm.x86.rdrand.64
    features: rdrnd
  - of: llvm.x86.rdseed.16 llvm.x86.rdseed.32 llvm.x86.rdseed.64
    features: rdseed
  - of: llvm.x86.xabort llvm.x86.xbegin llvm.x86.xend llvm.x86.xtest
    features: rtm
  - of: llvm.x86.serialize
    features: serialize
  - of: llvm.x86.sha1msg1 llvm.x86.sha1msg2 llvm.x86.sha1nexte llvm.x86.sha1rnds4 llvm.x86.sha256msg1 llvm.x86.sha256msg2
      llvm.x86.sha256rnds2
    features: sha
  - of: llvm.x86.vsha512msg1 llvm.x86.vsha512msg2 llvm.x86.vsha512rnds2
    features: sha512
  - of: llvm.x86.vsm3msg1 llvm.x86.vsm3msg2 llvm.x86.vsm3rnds2
    features: sm3
  - of: llvm.x86.vsm4key4128 llvm.x86.vsm4key4256 llvm.x86.vsm4rnds4128 llvm.x86.vsm4rnds4256
    features: sm4
  - of: llvm.x86.sse3.addsub.pd llvm.x86.sse3.addsub.ps llvm.x86.sse3.hadd.pd llvm.x86.sse3.hadd.ps llvm.x86.sse3.hsub.pd
      llvm.x86.sse3.hsub.ps llvm.x86.sse3.ldu.dq llvm.x86.sse3.monitor llvm.x86.sse3.mwait
    features: sse3
  - of: llvm.x86.sse41.blendvpd llvm.x86.sse41.blendvps llvm.x86.sse41.dppd llvm.x86.sse41.dpps llvm.x86.sse41.mpsadbw
      llvm.x86.sse41.packusdw llvm.x86.sse41.pblendvb llvm.x86.sse41.phminposuw llvm.x86.sse41.ptestc llvm.x86.sse41.ptestnzc
      llvm.x86.sse41.ptestz llvm.x86.sse41.round.pd llvm.x86.sse41.round.ps llvm.x86.sse41.round.sd llvm.x86.sse41.round.ss
    features: sse4.1
  - of: llvm.x86.sse42.pcmpestri128 llvm.x86.sse42.pcmpestria128 llvm.x86.sse42.pcmpestric128 llvm.x86.sse42.pcmpestrio128
      llvm.x86.sse42.pcmpestris128 llvm.x86.sse42.pcmpestriz128 llvm.x86.sse42.pcmpestrm128 llvm.x86.sse42.pcmpistri128
      llvm.x86.sse42.pcmpistria128 llvm.x86.sse42.pcmpistric128 llvm.x86.sse42.pcmpistrio128 llvm.x86.sse42.pcmpistris128
      llvm.x86.sse42.pcmpistriz128 llvm.x86.sse42.pcmpistrm128
    features: sse4.2
  - of: llvm.x86.sse4a.extrq llvm.x86.sse4a.insertq
    features: sse4a
  - of: llvm.x86.ssse3.phadd.d.128 llvm.x86.ssse3.phadd.sw.128 llvm.x86.ssse3.phadd.w.128 llvm.x86.ssse3.phsub.d.128
      llvm.x86.ssse3.phsub.sw.128 llvm.x86.ssse3.phsub.w.128 llvm.x86.ssse3.pmadd.ub.sw.128 llvm.x86.ssse3.pmul.hr.sw.128
      llvm.x86.ssse3.pshuf.b.128 llvm.x86.ssse3.psign.b.128 llvm.x86.ssse3.psign.d.128 llvm.x86.ssse3.psign.w.128
    features: ssse3
  - of: llvm.x86.xresldtrk llvm.x86.xsusldtrk
    features: tsxldtrk
  - of: llvm.x86.clui llvm.x86.senduipi llvm.x86.stui llvm.x86.testui
    features: uintr
  - of: llvm.x86.urdmsr llvm.x86.uwrmsr
    features: usermsr
  - of: llvm.x86.aesni.aesdec.256 llvm.x86.aesni.aesdeclast.256 llvm.x86.aesni.aesenc.256 llvm.x86.aesni.aesenclast.256
    features: vaes
  - of: llvm.x86.pclmulqdq.256
    features: vpclmulqdq
  - of: llvm.x86.tpause llvm.x86.umonitor llvm.x86.umwait
    features: waitpkg
  - of: llvm.x86.wbnoinvd
    features: wbnoinvd
  - of: llvm.x86.aesdecwide128kl llvm.x86.aesdecwide256kl llvm.x86.aesencwide128kl llvm.x86.aesencwide256kl
    features: widekl
  - of: llvm.x86.xop.vfrcz.pd llvm.x86.xop.vfrcz.pd.256 llvm.x86.xop.vfrcz.ps llvm.x86.xop.vfrcz.ps.256 llvm.x86.xop.vfrcz.sd
      llvm.x86.xop.vfrcz.ss llvm.x86.xop.vpermil2pd llvm.x86.xop.vpermil2pd.256 llvm.x86.xop.vpermil2ps llvm.x86.xop.vpermil2ps.256
      llvm.x86.xop.vphaddbd llvm.x86.xop.vphaddbq llvm.x86.xop.vphaddbw llvm.x86.xop.vphadddq llvm.x86.xop.vphaddubd
      llvm.x86.xop.vphaddubq llvm.x86.xop.vphaddubw llvm.x86.xop.vphaddudq llvm.x86.xop.vphadduwd llvm.x86.xop.vphadduwq
      llvm.x86.xop.vphaddwd llvm.x86.xop.vphaddwq llvm.x86.xop.vphsubbw llvm.x86.xop.vphsubdq llvm.x86.xop.vphsubwd
      llvm.x86.xop.vpmacsdd llvm.x86.xop.vpmacsdqh llvm.x86.xop.vpmacsdql llvm.x86.xop.vpmacssdd llvm.x86.xop.vpmacssdqh
      llvm.x86.xop.vpmacssdql llvm.x86.xop.vpmacsswd llvm.x86.xop.vpmacssww llvm.x86.xop.vpmacswd llvm.x86.xop.vpmacsww
      llvm.x86.xop.vpmadcsswd llvm.x86.xop.vpmadcswd llvm.x86.xop.vpperm llvm.x86.xop.vpshab llvm.x86.xop.vpshad
      llvm.x86.xop.vpshaq llvm.x86.xop.vpshaw llvm.x86.xop.vpshlb llvm.x86.xop.vpshld llvm.x86.xop.vpshlq llvm.x86.xop.vpshlw
    features: xop
  - of: llvm.x86.xrstor llvm.x86.xrstor64 llvm.x86.xsave llvm.x86.xsave64 llvm.x86.xsaves64
    features: xsave
  - of: llvm.x86.xsavec llvm.x86.xsavec64
    features: xsavec
  - of: llvm.x86.xsaveopt llvm.x86.xsaveopt64
    features: xsaveopt
  - of: llvm.x86.xrstors llvm.x86.xrstors64 llvm.x86.xsaves
    features: xsaves
