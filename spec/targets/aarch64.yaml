# Written by gen/survey; docs/spec.md describes the notation.
release: 22
features:
  CONTEXTIDREL2: ""
  a320: aggressive-interleaving fuse-adrp-add fuse-aes use-fixed-over-scalable-if-equal-cost use-postra-scheduler
      use-wzr-to-vec-move
  a35: ""
  a510: fuse-adrp-add fuse-aes use-fixed-over-scalable-if-equal-cost use-postra-scheduler use-wzr-to-vec-move
  a520: fuse-adrp-add fuse-aes use-fixed-over-scalable-if-equal-cost use-postra-scheduler use-wzr-to-vec-move
  a520ae: fuse-adrp-add fuse-aes use-postra-scheduler use-wzr-to-vec-move
  a53: balance-fp-ops fuse-adrp-add fuse-aes use-postra-scheduler use-wzr-to-vec-move
  a55: fuse-address fuse-adrp-add fuse-aes use-postra-scheduler use-wzr-to-vec-move
  a57: addr-lsl-slow-14 balance-fp-ops enable-select-opt fuse-adrp-add fuse-aes fuse-literals max-interleave-factor-4
      predictable-select-expensive use-postra-scheduler
  a64fx: aggressive-fma arith-bcc-fusion disable-unpredicated-ld-st-lower max-interleave-factor-4 predictable-select-expensive
      store-pair-suppress use-postra-scheduler
  a65: enable-select-opt fuse-address fuse-adrp-add fuse-aes fuse-literals predictable-select-expensive
  a710: alu-lsl-fast cmp-bcc-fusion enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset predictable-select-expensive
      use-postra-scheduler
  a715: alu-lsl-fast cmp-bcc-fusion enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset predictable-select-expensive
      use-postra-scheduler
  a72: addr-lsl-slow-14 enable-select-opt fuse-adrp-add fuse-aes fuse-literals predictable-select-expensive
  a720: alu-lsl-fast cmp-bcc-fusion enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset predictable-select-expensive
      use-postra-scheduler
  a720ae: alu-lsl-fast cmp-bcc-fusion enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset predictable-select-expensive
      use-postra-scheduler
  a73: addr-lsl-slow-14 enable-select-opt fuse-adrp-add fuse-aes predictable-select-expensive
  a75: addr-lsl-slow-14 enable-select-opt fuse-adrp-add fuse-aes predictable-select-expensive
  a76: addr-lsl-slow-14 alu-lsl-fast enable-select-opt fuse-adrp-add fuse-aes predictable-select-expensive
  a77: addr-lsl-slow-14 alu-lsl-fast cmp-bcc-fusion enable-select-opt fuse-adrp-add fuse-aes predictable-select-expensive
  a78: addr-lsl-slow-14 alu-lsl-fast cmp-bcc-fusion enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset
      predictable-select-expensive use-postra-scheduler
  a78ae: addr-lsl-slow-14 alu-lsl-fast cmp-bcc-fusion enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset
      predictable-select-expensive use-postra-scheduler
  a78c: addr-lsl-slow-14 alu-lsl-fast cmp-bcc-fusion enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset
      predictable-select-expensive use-postra-scheduler
  addr-lsl-slow-14: ""
  aes: neon
  aggressive-fma: ""
  aggressive-interleaving: ""
  all: ""
  alternate-sextload-cvt-f32-pattern: ""
  altnzcv: flagm
  alu-lsl-fast: ""
  am: ""
  ampere1: aggressive-fma alu-lsl-fast arith-bcc-fusion cmp-bcc-fusion fuse-address fuse-adrp-add fuse-aes fuse-literals
      ldp-aligned-only max-interleave-factor-4 store-pair-suppress stp-aligned-only use-postra-scheduler
  ampere1a: aggressive-fma alu-lsl-fast arith-bcc-fusion cmp-bcc-fusion fuse-address fuse-addsub-2reg-const1 fuse-adrp-add fuse-aes
      fuse-literals ldp-aligned-only max-interleave-factor-4 store-pair-suppress stp-aligned-only use-postra-scheduler
  ampere1b: aggressive-fma alu-lsl-fast arith-bcc-fusion cmp-bcc-fusion enable-select-opt fuse-address fuse-adrp-add fuse-aes
      fuse-literals ldp-aligned-only max-interleave-factor-4 predictable-select-expensive store-pair-suppress stp-aligned-only
      use-postra-scheduler
  ampere1c: aggressive-fma alu-lsl-fast arith-bcc-fusion cmp-bcc-fusion enable-select-opt fuse-address fuse-adrp-add fuse-aes
      fuse-literals max-interleave-factor-4 predictable-select-expensive store-pair-suppress use-postra-scheduler
  amvs: am
  apple-a10: alternate-sextload-cvt-f32-pattern arith-bcc-fusion arith-cbz-fusion disable-latency-sched-heuristic fuse-aes
      fuse-crypto-eor no-zcz-fpr64 store-pair-suppress zcm-fpr128 zcm-gpr64 zcz-fpr128 zcz-gpr32 zcz-gpr64
  apple-a11: alternate-sextload-cvt-f32-pattern arith-bcc-fusion arith-cbz-fusion disable-latency-sched-heuristic fuse-aes
      fuse-crypto-eor no-zcz-fpr64 store-pair-suppress zcm-fpr128 zcm-gpr64 zcz-fpr128 zcz-gpr32 zcz-gpr64
  apple-a12: alternate-sextload-cvt-f32-pattern arith-bcc-fusion arith-cbz-fusion disable-latency-sched-heuristic fuse-aes
      fuse-crypto-eor no-zcz-fpr64 store-pair-suppress zcm-fpr128 zcm-gpr64 zcz-fpr128 zcz-gpr32 zcz-gpr64
  apple-a13: alternate-sextload-cvt-f32-pattern arith-bcc-fusion arith-cbz-fusion disable-latency-sched-heuristic fuse-aes
      fuse-crypto-eor no-zcz-fpr64 store-pair-suppress zcm-fpr128 zcm-gpr64 zcz-fpr128 zcz-gpr32 zcz-gpr64
  apple-a14: aggressive-fma alternate-sextload-cvt-f32-pattern arith-bcc-fusion arith-cbz-fusion disable-latency-sched-heuristic
      fuse-address fuse-aes fuse-arith-logic fuse-crypto-eor fuse-csel fuse-literals max-interleave-factor-4 no-zcz-fpr64
      store-pair-suppress zcm-fpr128 zcm-gpr64 zcz-fpr128 zcz-gpr32 zcz-gpr64
  apple-a15: alternate-sextload-cvt-f32-pattern arith-bcc-fusion arith-cbz-fusion disable-latency-sched-heuristic fuse-address
      fuse-adrp-add fuse-aes fuse-arith-logic fuse-crypto-eor fuse-csel fuse-literals max-interleave-factor-4 no-zcz-fpr64
      store-pair-suppress zcm-fpr128 zcm-gpr64 zcz-fpr128 zcz-gpr32 zcz-gpr64
  apple-a16: alternate-sextload-cvt-f32-pattern arith-bcc-fusion arith-cbz-fusion disable-latency-sched-heuristic fuse-address
      fuse-adrp-add fuse-aes fuse-arith-logic fuse-crypto-eor fuse-csel fuse-literals max-interleave-factor-4 no-zcz-fpr64
      store-pair-suppress zcm-fpr128 zcm-gpr64 zcz-fpr128 zcz-gpr32 zcz-gpr64
  apple-a17: alternate-sextload-cvt-f32-pattern arith-bcc-fusion arith-cbz-fusion disable-latency-sched-heuristic fuse-address
      fuse-adrp-add fuse-aes fuse-arith-logic fuse-crypto-eor fuse-csel fuse-literals max-interleave-factor-4 no-zcz-fpr64
      store-pair-suppress zcm-fpr128 zcm-gpr64 zcz-fpr128 zcz-gpr32 zcz-gpr64
  apple-a7: alternate-sextload-cvt-f32-pattern arith-bcc-fusion arith-cbz-fusion disable-latency-sched-heuristic fuse-aes
      fuse-crypto-eor no-zcz-fpr64 store-pair-suppress zcm-fpr128 zcm-gpr64 zcz-fp-workaround zcz-fpr128 zcz-gpr32 zcz-gpr64
  apple-m4: alternate-sextload-cvt-f32-pattern arith-bcc-fusion arith-cbz-fusion disable-latency-sched-heuristic fuse-address
      fuse-adrp-add fuse-aes fuse-arith-logic fuse-crypto-eor fuse-csel fuse-literals max-interleave-factor-4 no-zcz-fpr64
      zcm-fpr128 zcm-gpr64 zcz-fpr128 zcz-gpr32 zcz-gpr64
  apple-m5: alternate-sextload-cvt-f32-pattern arith-bcc-fusion arith-cbz-fusion disable-latency-sched-heuristic fuse-address
      fuse-adrp-add fuse-aes fuse-arith-logic fuse-crypto-eor fuse-csel fuse-literals max-interleave-factor-4 no-zcz-fpr64
      zcm-fpr128 zcm-gpr64 zcz-fpr128 zcz-gpr32 zcz-gpr64
  arith-bcc-fusion: ""
  arith-cbz-fusion: ""
  ascend-store-address: ""
  avoid-ldapur: ""
  balance-fp-ops: ""
  bf16: neon
  brbe: ""
  bti: ""
  btie: ""
  c1-nano: fuse-adrp-add fuse-aes use-fixed-over-scalable-if-equal-cost use-postra-scheduler use-wzr-to-vec-move
  c1-premium: alu-lsl-fast avoid-ldapur enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset predictable-select-expensive
      use-fixed-over-scalable-if-equal-cost use-postra-scheduler
  c1-pro: alu-lsl-fast cmp-bcc-fusion enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset predictable-select-expensive
      use-postra-scheduler
  c1-ultra: alu-lsl-fast avoid-ldapur enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset predictable-select-expensive
      use-fixed-over-scalable-if-equal-cost use-postra-scheduler
  call-saved-x10: ""
  call-saved-x11: ""
  call-saved-x12: ""
  call-saved-x13: ""
  call-saved-x14: ""
  call-saved-x15: ""
  call-saved-x18: ""
  call-saved-x8: ""
  call-saved-x9: ""
  carmel: ""
  ccdp: ccpp
  ccidx: ""
  ccpp: ""
  chk: ""
  clrbhb: ""
  cmh: ""
  cmp-bcc-fusion: ""
  cmpbr: ""
  complxnum: neon
  cortex-a725: alu-lsl-fast cmp-bcc-fusion enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset
      predictable-select-expensive use-postra-scheduler
  cortex-r82: use-postra-scheduler
  cortex-r82ae: use-postra-scheduler
  cortex-x1: addr-lsl-slow-14 alu-lsl-fast cmp-bcc-fusion enable-select-opt fuse-adrp-add fuse-aes predictable-select-expensive
      use-postra-scheduler
  cortex-x2: alu-lsl-fast cmp-bcc-fusion enable-select-opt fuse-adrp-add fuse-aes predictable-select-expensive
      use-fixed-over-scalable-if-equal-cost use-postra-scheduler
  cortex-x3: alu-lsl-fast avoid-ldapur enable-select-opt fuse-adrp-add fuse-aes predictable-select-expensive
      use-fixed-over-scalable-if-equal-cost use-postra-scheduler
  cortex-x4: alu-lsl-fast avoid-ldapur enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset predictable-select-expensive
      use-fixed-over-scalable-if-equal-cost use-postra-scheduler
  cortex-x925: alu-lsl-fast avoid-ldapur enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset predictable-select-expensive
      use-fixed-over-scalable-if-equal-cost use-postra-scheduler
  cpa: ""
  crc: ""
  crypto: aes neon sha2
  cssc: ""
  d128: lse128
  disable-fast-inc-vl: ""
  disable-latency-sched-heuristic: ""
  disable-ldp: ""
  disable-maximize-scalable-bandwidth: ""
  disable-stp: ""
  disable-unpredicated-ld-st-lower: ""
  dit: ""
  dotprod: neon
  ecv: ""
  el2vmsa: ""
  el3: ""
  enable-select-opt: ""
  ete: trbe
  execute-only: ""
  exynos-cheap-as-move: ""
  exynosm3: alu-lsl-fast exynos-cheap-as-move force-32bit-jump-tables fuse-address fuse-adrp-add fuse-aes fuse-csel fuse-literals
      max-interleave-factor-4 predictable-select-expensive store-pair-suppress use-postra-scheduler
  exynosm4: alu-lsl-fast arith-bcc-fusion arith-cbz-fusion exynos-cheap-as-move force-32bit-jump-tables fuse-address fuse-adrp-add
      fuse-aes fuse-arith-logic fuse-csel fuse-literals max-interleave-factor-4 store-pair-suppress use-postra-scheduler zcz-gpr32
      zcz-gpr64
  f16f32dot: fullfp16 neon
  f16f32mm: fullfp16 neon
  f16mm: fullfp16 neon
  f32mm: sve
  f64mm: sve
  f8f16mm: fp8 neon
  f8f32mm: fp8 neon
  falkor: alu-lsl-fast max-interleave-factor-4 predictable-select-expensive slow-strqro-store store-pair-suppress
      use-postra-scheduler zcz-gpr32 zcz-gpr64
  faminmax: neon
  fgt: ""
  fix-cortex-a53-835769: ""
  flagm: ""
  fmv: ""
  force-32bit-jump-tables: ""
  fp-armv8: ""
  fp16fml: fullfp16 neon
  fp8: neon
  fp8dot2: fp8
  fp8dot4: fp8
  fp8fma: fp8
  fpac: ""
  fprcvt: fp-armv8
  fptoint: fp-armv8
  fujitsu-monaka: arith-bcc-fusion enable-select-opt predictable-select-expensive use-postra-scheduler
  fullfp16: fp-armv8
  fuse-address: ""
  fuse-addsub-2reg-const1: ""
  fuse-adrp-add: ""
  fuse-aes: ""
  fuse-arith-logic: ""
  fuse-crypto-eor: ""
  fuse-csel: ""
  fuse-cset: ""
  fuse-literals: ""
  gcie: ""
  gcs: chk
  harden-sls-blr: ""
  harden-sls-nocomdat: ""
  harden-sls-retbr: ""
  hbc: ""
  hcx: ""
  i8mm: neon
  ite: ete trbe
  jsconv: fp-armv8
  kryo: alu-lsl-fast max-interleave-factor-4 predictable-select-expensive store-pair-suppress use-postra-scheduler zcz-gpr32
      zcz-gpr64
  ldp-aligned-only: ""
  lor: ""
  ls64: ""
  lscp: ""
  lse: ""
  lse128: lse
  lse2: ""
  lsfe: fp-armv8
  lsui: ""
  lut: neon
  max-interleave-factor-4: ""
  mec: rme
  mops: ""
  mops-go: mops mte
  mpam: ""
  mpamv2: ""
  mte: ""
  mtetc: mte
  neon: fp-armv8
  neoverse512tvb: alu-lsl-fast enable-select-opt fuse-adrp-add fuse-aes max-interleave-factor-4 predictable-select-expensive
      use-postra-scheduler
  neoversee1: fuse-adrp-add fuse-aes use-postra-scheduler
  neoversen1: addr-lsl-slow-14 alu-lsl-fast enable-select-opt fuse-adrp-add fuse-aes predictable-select-expensive
      use-postra-scheduler
  neoversen2: alu-lsl-fast disable-maximize-scalable-bandwidth enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset
      predictable-select-expensive use-postra-scheduler
  neoversen3: alu-lsl-fast enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset predictable-select-expensive
      use-postra-scheduler
  neoversev1: addr-lsl-slow-14 alu-lsl-fast disable-maximize-scalable-bandwidth enable-select-opt fuse-adrp-add fuse-aes fuse-csel
      fuse-cset no-sve-fp-ld1r predictable-select-expensive use-postra-scheduler
  neoversev2: alu-lsl-fast avoid-ldapur cmp-bcc-fusion disable-latency-sched-heuristic enable-select-opt fuse-adrp-add fuse-aes
      fuse-csel fuse-cset max-interleave-factor-4 predictable-select-expensive use-fixed-over-scalable-if-equal-cost
      use-postra-scheduler
  neoversev3: alu-lsl-fast avoid-ldapur enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset max-interleave-factor-4
      predictable-select-expensive use-postra-scheduler
  neoversev3AE: alu-lsl-fast avoid-ldapur enable-select-opt fuse-adrp-add fuse-aes fuse-csel fuse-cset max-interleave-factor-4
      predictable-select-expensive use-postra-scheduler
  nmi: ""
  no-bti-at-return-twice: ""
  no-neg-immediates: ""
  no-sve-fp-ld1r: ""
  no-zcz-fpr64: ""
  nv: ""
  occmo: ""
  olympus: alu-lsl-fast cmp-bcc-fusion enable-select-opt fuse-adrp-add fuse-aes max-interleave-factor-4
      predictable-select-expensive use-fixed-over-scalable-if-equal-cost use-postra-scheduler
  oryon-1: aes enable-select-opt fp-armv8 fp16fml fullfp16 fuse-address fuse-adrp-add fuse-aes fuse-crypto-eor
      max-interleave-factor-4 neon perfmon sha2 sha3 sm4 spe use-postra-scheduler v8.6a
  outline-atomics: ""
  pan: ""
  pan-rwv: pan
  pauth: ""
  pauth-lr: ""
  pcdphint: ""
  perfmon: ""
  poe2: ""
  pops: ""
  predictable-select-expensive: ""
  predres: ""
  prfm-slc-target: ""
  rand: ""
  ras: ""
  rasv2: ras
  rcpc: ""
  rcpc-immo: rcpc
  rcpc3: rcpc-immo
  rdm: neon
  reserve-lr-for-ra: ""
  reserve-x1: ""
  reserve-x10: ""
  reserve-x11: ""
  reserve-x12: ""
  reserve-x13: ""
  reserve-x14: ""
  reserve-x15: ""
  reserve-x18: ""
  reserve-x2: ""
  reserve-x20: ""
  reserve-x21: ""
  reserve-x22: ""
  reserve-x23: ""
  reserve-x24: ""
  reserve-x25: ""
  reserve-x26: ""
  reserve-x27: ""
  reserve-x28: ""
  reserve-x3: ""
  reserve-x4: ""
  reserve-x5: ""
  reserve-x6: ""
  reserve-x7: ""
  reserve-x9: ""
  rme: ""
  saphira: alu-lsl-fast max-interleave-factor-4 predictable-select-expensive store-pair-suppress use-postra-scheduler zcz-gpr32
      zcz-gpr64
  sb: ""
  sel2: ""
  sha2: neon
  sha3: neon sha2
  slow-misaligned-128store: ""
  slow-paired-128: ""
  slow-strqro-store: ""
  sm4: neon
  sme: bf16 fullfp16
  sme-b16b16: sme2 sve-b16b16
  sme-f16f16: sme2
  sme-f64f64: sme
  sme-f8f16: fp8 sme2
  sme-f8f32: fp8 sme2
  sme-fa64: sme sve2
  sme-i16i64: sme
  sme-lutv2: sme2
  sme-mop4: sme2
  sme-tmop: sme2
  sme2: sme
  sme2p1: sme2
  sme2p2: sme2p1
  sme2p3: sme2p2
  spe: ""
  spe-eef: ""
  specres2: predres
  specrestrict: ""
  ssbs: ""
  ssve-aes: sme2 sve-aes
  ssve-bitperm: sme2 sve-bitperm
  ssve-fexpa: sme2
  ssve-fp8dot2: fp8 sme2
  ssve-fp8dot4: fp8 sme2
  ssve-fp8fma: fp8 sme2
  store-pair-suppress: ""
  stp-aligned-only: ""
  strict-align: ""
  sve: fullfp16
  sve-aes: aes
  sve-aes2: ""
  sve-b16b16: ""
  sve-b16mm: sve
  sve-bfscale: ""
  sve-bitperm: ""
  sve-f16f32mm: sve
  sve-sha3: sha3
  sve-sm4: sm4
  sve2: sve
  sve2-aes: sve-aes sve2
  sve2-bitperm: sve-bitperm sve2
  sve2-sha3: sve-sha3 sve2
  sve2-sm4: sve-sm4 sve2
  sve2p1: sve2
  sve2p2: sve2p1
  sve2p3: sve2p2
  tagged-globals: ""
  tev: ""
  the: ""
  thunderx: predictable-select-expensive store-pair-suppress use-postra-scheduler
  thunderx2t99: aggressive-fma arith-bcc-fusion max-interleave-factor-4 predictable-select-expensive store-pair-suppress
      use-postra-scheduler
  thunderx3t110: aggressive-fma arith-bcc-fusion balance-fp-ops max-interleave-factor-4 predictable-select-expensive
      store-pair-suppress strict-align use-postra-scheduler
  thunderxt81: predictable-select-expensive store-pair-suppress use-postra-scheduler
  thunderxt83: predictable-select-expensive store-pair-suppress use-postra-scheduler
  thunderxt88: predictable-select-expensive store-pair-suppress use-postra-scheduler
  tlb-rmi: ""
  tlbid: ""
  tlbiw: ""
  tpidr-el1: ""
  tpidr-el2: ""
  tpidr-el3: ""
  tpidrro-el0: ""
  tracev8.4: ""
  trbe: ""
  tsv110: fuse-aes store-pair-suppress use-postra-scheduler
  uaops: ""
  use-experimental-zeroing-pseudos: ""
  use-fixed-over-scalable-if-equal-cost: ""
  use-postra-scheduler: ""
  use-reciprocal-square-root: ""
  use-wzr-to-vec-move: ""
  v8.1a: crc lor lse pan rdm v8a vh
  v8.2a: ccpp pan-rwv ras uaops v8.1a
  v8.3a: complxnum jsconv pauth rcpc v8.2a
  v8.4a: am dit dotprod flagm lse2 mpam nv rcpc-immo sel2 tlb-rmi tracev8.4 v8.3a
  v8.5a: altnzcv bti ccdp fptoint predres sb specrestrict v8.4a
  v8.6a: amvs bf16 ecv fgt i8mm v8.5a
  v8.7a: hcx v8.6a wfxt xs
  v8.8a: hbc mops nmi v8.7a
  v8.9a: chk clrbhb cssc prfm-slc-target rasv2 specres2 v8.8a
  v8a: el2vmsa el3
  v8r: CONTEXTIDREL2 ccpp crc dit flagm lse pan pan-rwv pauth ras rcpc rcpc-immo sel2 specrestrict tlb-rmi tracev8.4 uaops
  v9.1a: v8.6a v9a
  v9.2a: v8.7a v9.1a
  v9.3a: v8.8a v9.2a
  v9.4a: v8.9a v9.3a
  v9.5a: cpa v9.4a
  v9.6a: cmpbr lsui occmo v9.5a
  v9.7a: f16f32dot fprcvt sve2p3 v9.6a
  v9a: v8.5a
  vh: CONTEXTIDREL2
  wfxt: ""
  xs: ""
  zcm-fpr128: ""
  zcm-fpr32: ""
  zcm-fpr64: ""
  zcm-gpr32: ""
  zcm-gpr64: ""
  zcz-fp-workaround: ""
  zcz-fpr128: ""
  zcz-gpr32: ""
  zcz-gpr64: ""
cpus:
  carmel: aes crc fp-armv8 fullfp16 lse neon ras rdm sha2 v8.2a
  falkor: aes crc fp-armv8 neon perfmon rdm sha2 v8a
  fujitsu-monaka: ccidx clrbhb ete faminmax fp16fml fp8dot2 fp8dot4 fp8fma fpac ls64 lut mec perfmon rand specres2 ssbs sve-aes
      sve-bitperm sve-sha3 sve-sm4 sve2 v9.3a
  generic: ete fp-armv8 neon
  grace: bf16 ccidx complxnum crc dotprod ete fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon ras rcpc rdm
      spe ssbs sve sve-aes sve-bitperm sve-sha3 sve-sm4 sve2 v9a
  kryo: aes crc fp-armv8 neon perfmon sha2 v8a
  olympus: brbe ccidx chk ete faminmax fp16fml fp8dot2 fp8dot4 fp8fma fpac ls64 lut mec mte perfmon rand spe spe-eef ssbs sve-aes
      sve-bitperm sve-sha3 sve-sm4 sve2 v9.2a
  saphira: aes ccidx crc fp-armv8 lse neon perfmon ras rcpc rdm sha2 spe v8.4a
  thunderx: aes crc fp-armv8 neon perfmon sha2 v8a
  ampere1: aes bf16 ccidx complxnum crc dotprod fp-armv8 fullfp16 i8mm jsconv lse neon pauth perfmon rand ras rcpc rdm sb sha2 sha3
      ssbs v8.6a
  ampere1a: aes bf16 ccidx complxnum crc dotprod fp-armv8 fullfp16 i8mm jsconv lse mte neon pauth perfmon rand ras rcpc rdm sb sha2
      sha3 sm4 ssbs v8.6a
  ampere1b: aes bf16 ccidx complxnum crc cssc dotprod fp-armv8 fullfp16 i8mm jsconv lse mte neon pauth perfmon rand ras rcpc rdm sb
      sha2 sha3 sm4 ssbs v8.7a wfxt
  ampere1c: ccidx cssc faminmax fp16fml fp8fma lut mte neon perfmon rand ssbs sve-aes sve-b16b16 sve-sha3 sve-sm4 sve2 v9.2a
  c1-nano: altnzcv am bf16 ccidx chk clrbhb complxnum dotprod ete fgt fp-armv8 fp16fml fpac fptoint fullfp16 hcx jsconv mpam mte
      neon perfmon ras rcpc3 rdm sel2 sme sme2 specres2 ssbs sve sve-bitperm sve2 tracev8.4 trbe v9.3a vh
  c1-premium: altnzcv am bf16 ccidx chk clrbhb complxnum dotprod ete fgt fp-armv8 fp16fml fpac fptoint fullfp16 hcx jsconv mpam mte
      neon perfmon ras rcpc3 rdm sel2 sme sme2 spe spe-eef specres2 ssbs sve sve-bitperm sve2 tracev8.4 trbe v9.3a vh
  c1-pro: altnzcv am bf16 ccidx chk clrbhb complxnum dotprod ete fgt fp-armv8 fp16fml fpac fptoint fullfp16 hcx jsconv mpam mte
      neon perfmon ras rcpc3 rdm sel2 sme sme2 spe spe-eef specres2 ssbs sve sve-bitperm sve2 tracev8.4 trbe v9.3a vh
  c1-ultra: altnzcv am bf16 ccidx chk clrbhb complxnum dotprod ete fgt fp-armv8 fp16fml fpac fptoint fullfp16 hcx jsconv mpam mte
      neon perfmon ras rcpc3 rdm sel2 sme sme2 spe spe-eef specres2 ssbs sve sve-bitperm sve2 tracev8.4 trbe v9.3a vh
  cortex-x1: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rcpc rdm sha2 spe ssbs v8.2a
  cortex-x1c: aes crc dotprod flagm fp-armv8 fullfp16 lse lse2 neon pauth perfmon ras rcpc rcpc-immo rdm sha2 spe ssbs v8.2a
  neoverse-e1: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rcpc rdm sha2 ssbs v8.2a
  neoverse-n1: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rcpc rdm sha2 spe ssbs v8.2a
  neoverse-v1: aes bf16 ccdp ccidx complxnum crc dotprod fp-armv8 fp16fml fullfp16 i8mm jsconv lse neon pauth perfmon rand ras rcpc
      rdm sha2 sha3 sm4 spe ssbs sve v8.4a
  oryon-1: aes bf16 ccidx complxnum crc dotprod fp-armv8 i8mm jsconv lse neon pauth perfmon rand ras rcpc rdm sha2 sha3 sm4 spe
      ssbs v8.6a
  cortex-x2: am bf16 ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon
      ras rcpc rdm sb ssbs sve sve-bitperm sve2 v9a
  neoverse-n2: bf16 ccidx complxnum crc dotprod ete fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon ras rcpc
      rdm sb ssbs sve sve-bitperm sve2 trbe v9a
  neoverse-v2: bf16 ccidx complxnum crc dotprod ete fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon rand ras
      rcpc rdm spe ssbs sve sve-bitperm sve2 v9a
  thunderx2t99: aes crc fp-armv8 lse neon rdm sha2 v8.1a
  cortex-x3: bf16 ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon
      predres ras rcpc rdm sb spe ssbs sve sve-bitperm sve2 trbe v9a
  exynos-m3: aes crc fp-armv8 neon perfmon sha2 v8a
  neoverse-n3: bf16 ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon
      predres rand ras rcpc rdm sb spe spe-eef ssbs sve sve-bitperm sve2 v9.2a
  neoverse-v3: bf16 brbe ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv ls64 lse mte neon pauth
      perfmon predres rand ras rcpc rdm rme sb spe spe-eef ssbs sve sve-bitperm sve2 v9.2a
  neoverse-v3ae: bf16 brbe ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv ls64 lse mte neon pauth
      perfmon predres rand ras rcpc rdm rme sb spe spe-eef ssbs sve sve-bitperm sve2 v9.2a
  thunderx3t110: aes ccidx complxnum crc fp-armv8 jsconv lse neon pauth perfmon ras rcpc rdm sha2 v8.3a
  apple-m4: aes bf16 complxnum crc dotprod fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse neon pauth perfmon ras rcpc rdm sha2 sha3
      sme sme-f64f64 sme-i16i64 sme2 v8.7a
  cortex-x4: bf16 ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon
      predres ras rcpc rdm sb spe spe-eef ssbs sve sve-bitperm sve2 trbe v9.2a
  exynos-m4: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rdm sha2 v8.2a
  apple-m5: aes bf16 complxnum crc cssc dotprod fp-armv8 fp16fml fpac fullfp16 hbc i8mm jsconv lse mte neon pauth perfmon ras rcpc
      rdm sha2 sha3 sme sme-b16b16 sme-f16f16 sme-f64f64 sme-i16i64 sme2 sme2p1 specres2 v8.7a wfxt
  exynos-m5: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rdm sha2 v8.2a
  apple-a7: aes fp-armv8 neon perfmon sha2 v8a
  apple-a10: aes crc fp-armv8 lor neon pan perfmon rdm sha2 v8a vh
  gb10: bf16 ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon predres
      ras rcpc rdm sb spe spe-eef ssbs sve sve-aes sve-bitperm sve-sha3 sve-sm4 sve2 trbe v9.2a
  apple-a11: aes crc fp-armv8 fullfp16 lse neon perfmon ras rdm sha2 v8.2a
  apple-a12: aes complxnum crc fp-armv8 fullfp16 jsconv lse neon pauth perfmon ras rcpc rdm sha2 v8.3a
  apple-a13: aes complxnum crc dotprod fp-armv8 fp16fml fullfp16 jsconv lse neon pauth perfmon ras rcpc rdm sha2 sha3 v8.4a
  apple-a14: aes altnzcv ccdp complxnum crc dotprod fp-armv8 fp16fml fptoint fullfp16 jsconv lse neon pauth perfmon predres ras
      rcpc rdm sb sha2 sha3 specrestrict ssbs v8.4a
  apple-a15: aes bf16 complxnum crc dotprod fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse neon pauth perfmon ras rcpc rdm sha2
      sha3 ssbs v8.6a
  apple-a16: aes bf16 complxnum crc dotprod fp-armv8 fp16fml fpac fullfp16 hcx i8mm jsconv lse neon pauth perfmon ras rcpc rdm sha2
      sha3 ssbs v8.6a
  apple-a17: aes bf16 complxnum crc dotprod fp-armv8 fp16fml fpac fullfp16 hcx i8mm jsconv lse neon pauth perfmon ras rcpc rdm sha2
      sha3 ssbs v8.6a
  cortex-a34: aes crc fp-armv8 neon perfmon sha2 v8a
  cortex-a35: aes crc fp-armv8 neon perfmon sha2 v8a
  cortex-a53: aes crc fp-armv8 neon perfmon sha2 v8a
  cortex-a55: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rcpc rdm sha2 v8.2a
  cortex-a57: aes crc fp-armv8 neon perfmon sha2 v8a
  a64fx: aes complxnum crc fp-armv8 fullfp16 lse neon perfmon ras rdm sha2 sve v8.2a
  cortex-a65: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rcpc rdm sha2 ssbs v8.2a
  cortex-a65ae: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rcpc rdm sha2 ssbs v8.2a
  cortex-a72: aes crc fp-armv8 neon perfmon sha2 v8a
  cortex-a73: aes crc fp-armv8 neon perfmon sha2 v8a
  cortex-a75: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rcpc rdm sha2 v8.2a
  cortex-a76: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rcpc rdm sha2 ssbs v8.2a
  cortex-a76ae: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rcpc rdm sha2 ssbs v8.2a
  cortex-a77: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rcpc rdm sha2 ssbs v8.2a
  cortex-a78: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rcpc rdm sha2 spe ssbs v8.2a
  cortex-a78ae: aes crc dotprod fp-armv8 fullfp16 lse neon perfmon ras rcpc rdm sha2 spe ssbs v8.2a
  cortex-a78c: aes crc dotprod flagm fp-armv8 fullfp16 lse neon pauth perfmon ras rcpc rdm sha2 spe ssbs v8.2a
  thunderxt81: aes crc fp-armv8 neon perfmon sha2 v8a
  cortex-r82: ccdp complxnum crc dotprod flagm fp-armv8 fp16fml fpac fullfp16 jsconv lse neon pauth perfmon predres ras rcpc rdm sb
      ssbs v8r
  cortex-r82ae: ccdp complxnum crc dotprod flagm fp-armv8 fp16fml fpac fullfp16 jsconv lse neon pauth perfmon predres ras rcpc rdm
      sb ssbs v8r
  thunderxt83: aes crc fp-armv8 neon perfmon sha2 v8a
  thunderxt88: aes crc fp-armv8 neon perfmon sha2 v8a
  tsv110: aes complxnum crc dotprod fp-armv8 fp16fml fullfp16 jsconv lse neon perfmon ras rdm sha2 spe v8.2a
  cortex-a320: ccidx ccpp complxnum crc dotprod ete flagm fp16fml fullfp16 jsconv lor lse mte neon pan pan-rwv pauth perfmon
      predres ras rdm sb ssbs sve sve-bitperm sve2 trbe uaops v9.2a vh
  cortex-a510: am bf16 ccidx complxnum crc dotprod ete fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon ras
      rcpc rdm sb ssbs sve sve-bitperm sve2 v9a
  neoverse-512tvb: aes bf16 ccdp ccidx complxnum crc dotprod fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse neon pauth perfmon rand
      ras rcpc rdm sha2 sha3 sm4 spe ssbs sve v8.4a
  cortex-a520: am bf16 ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon
      predres ras rcpc rdm sb ssbs sve sve-bitperm sve2 v9.2a
  cortex-a520ae: am bf16 ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth
      perfmon predres ras rcpc rdm sb ssbs sve sve-bitperm sve2 v9.2a
  cortex-a710: bf16 ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon ras
      rcpc rdm sb ssbs sve sve-bitperm sve2 v9a
  cortex-a715: bf16 ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon
      predres ras rcpc rdm sb spe ssbs sve sve-bitperm sve2 trbe v9a
  cortex-a720: bf16 ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon
      predres ras rcpc rdm sb spe spe-eef ssbs sve sve-bitperm sve2 trbe v9.2a
  cortex-a720ae: bf16 ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon
      predres ras rcpc rdm sb spe spe-eef ssbs sve sve-bitperm sve2 trbe v9.2a
  cortex-a725: bf16 ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon
      predres ras rcpc rdm sb spe spe-eef ssbs sve sve-bitperm sve2 trbe v9.2a
  cortex-x925: bf16 ccidx complxnum crc dotprod ete flagm fp-armv8 fp16fml fpac fullfp16 i8mm jsconv lse mte neon pauth perfmon
      predres ras rcpc rdm sb spe spe-eef ssbs sve sve-bitperm sve2 trbe v9.2a
needs:
  - of: call.amdgpu_gfx.arguments call.anyregcc.arguments call.arm_aapcs_vfpcc.arguments call.arm_aapcscc.arguments
      call.arm_apcscc.arguments call.avr_intrcc.arguments call.avr_signalcc.arguments call.cfguard_checkcc.arguments
      call.cheriot_compartmentcallcc.arguments call.cheriot_compartmentcalleecc.arguments call.cheriot_librarycallcc.arguments
      call.coldcc.arguments call.hhvm_ccc.arguments call.hhvmcc.arguments call.intel_ocl_bicc.arguments call.m68k_rtdcc.arguments
      call.msp430_intrcc.arguments call.ptx_device.arguments call.ptx_kernel.arguments call.riscv_vector_cc.arguments
      call.spir_func.arguments call.x86_64_sysvcc.arguments call.x86_fastcallcc.arguments call.x86_regcallcc.arguments
      call.x86_stdcallcc.arguments call.x86_thiscallcc.arguments call.x86_vectorcallcc.arguments
      define.aarch64_sme_preservemost_from_x0.arguments define.aarch64_sme_preservemost_from_x0.bare
      define.aarch64_sme_preservemost_from_x1.arguments define.aarch64_sme_preservemost_from_x1.bare
      define.aarch64_sme_preservemost_from_x2.arguments define.aarch64_sme_preservemost_from_x2.bare define.amdgpu_cs.arguments
      define.amdgpu_cs.bare define.amdgpu_cs_chain.arguments define.amdgpu_cs_chain.bare define.amdgpu_cs_chain_preserve.arguments
      define.amdgpu_cs_chain_preserve.bare define.amdgpu_es.arguments define.amdgpu_es.bare define.amdgpu_gfx.arguments
      define.amdgpu_gfx.bare define.amdgpu_gs.arguments define.amdgpu_gs.bare define.amdgpu_hs.arguments define.amdgpu_hs.bare
      define.amdgpu_kernel.arguments define.amdgpu_kernel.bare define.amdgpu_ls.arguments define.amdgpu_ls.bare
      define.amdgpu_ps.arguments define.amdgpu_ps.bare define.amdgpu_vs.arguments define.amdgpu_vs.bare define.anyregcc.arguments
      define.anyregcc.bare define.arm_aapcs_vfpcc.arguments define.arm_aapcs_vfpcc.bare define.arm_aapcscc.arguments
      define.arm_aapcscc.bare define.arm_apcscc.arguments define.arm_apcscc.bare define.avr_intrcc.arguments define.avr_intrcc.bare
      define.avr_signalcc.arguments define.avr_signalcc.bare define.cheriot_compartmentcallcc.arguments
      define.cheriot_compartmentcallcc.bare define.cheriot_compartmentcalleecc.arguments define.cheriot_compartmentcalleecc.bare
      define.cheriot_librarycallcc.arguments define.cheriot_librarycallcc.bare define.coldcc.arguments define.coldcc.bare
      define.hhvm_ccc.arguments define.hhvm_ccc.bare define.hhvmcc.arguments define.hhvmcc.bare define.intel_ocl_bicc.arguments
      define.intel_ocl_bicc.bare define.m68k_rtdcc.arguments define.m68k_rtdcc.bare define.msp430_intrcc.arguments
      define.msp430_intrcc.bare define.ptx_device.arguments define.ptx_device.bare define.ptx_kernel.arguments
      define.ptx_kernel.bare define.riscv_vector_cc.arguments define.riscv_vector_cc.bare define.spir_func.arguments
      define.spir_func.bare define.spir_kernel.arguments define.spir_kernel.bare define.x86_64_sysvcc.arguments
      define.x86_64_sysvcc.bare define.x86_fastcallcc.arguments define.x86_fastcallcc.bare define.x86_intrcc.bare
      define.x86_regcallcc.arguments define.x86_regcallcc.bare define.x86_stdcallcc.arguments define.x86_stdcallcc.bare
      define.x86_thiscallcc.arguments define.x86_thiscallcc.bare define.x86_vectorcallcc.arguments define.x86_vectorcallcc.bare
      fadd.f80 fadd.ppcf128 fcmp.f80 fdiv.f80 fdiv.ppcf128 fmul.f80 fmul.ppcf128 fpext.bf16.f128 fpext.bf16.f80 fpext.f16.f80
      fpext.f32.f80 fpext.f64.f80 fpext.f80.f128 fpext.f80.ppcf128 fptosi.f80.i128 fptosi.f80.i16 fptosi.f80.i32 fptosi.f80.i64
      fptosi.f80.i8 fptosi.ppcf128.i128 fptosi.ppcf128.i16 fptosi.ppcf128.i32 fptosi.ppcf128.i64 fptosi.ppcf128.i8 fptoui.f80.i128
      fptoui.f80.i16 fptoui.f80.i32 fptoui.f80.i64 fptoui.f80.i8 fptoui.ppcf128.i128 fptoui.ppcf128.i16 fptoui.ppcf128.i32
      fptoui.ppcf128.i64 fptoui.ppcf128.i8 fptrunc.f128.f80 fptrunc.f80.bf16 fptrunc.f80.f16 fptrunc.f80.f32 fptrunc.f80.f64
      fptrunc.ppcf128.f80 frem.f80 frem.ppcf128 fsub.f80 fsub.ppcf128 llvm.acos.f80 llvm.acos.ppcf128 llvm.asin.f80
      llvm.asin.ppcf128 llvm.atan.f80 llvm.atan.ppcf128 llvm.atan2.f80 llvm.atan2.ppcf128 llvm.ceil.f80 llvm.ceil.ppcf128
      llvm.cos.f80 llvm.cos.ppcf128 llvm.cosh.f80 llvm.cosh.ppcf128 llvm.exp.f80 llvm.exp.ppcf128 llvm.exp10.f80 llvm.exp10.ppcf128
      llvm.exp2.f80 llvm.exp2.ppcf128 llvm.floor.f80 llvm.floor.ppcf128 llvm.fma.f80 llvm.fma.ppcf128 llvm.fmuladd.f80
      llvm.fmuladd.ppcf128 llvm.frexp.bf16.i32 llvm.frexp.bf16.i64 llvm.frexp.f80.i32 llvm.frexp.f80.i64 llvm.frexp.ppcf128.i32
      llvm.frexp.ppcf128.i64 llvm.ldexp.bf16.i64 llvm.ldexp.f80.i32 llvm.ldexp.f80.i64 llvm.ldexp.ppcf128.i32
      llvm.ldexp.ppcf128.i64 llvm.llrint.i32.bf16 llvm.llrint.i32.f16 llvm.llrint.i32.f32 llvm.llrint.i32.f64 llvm.llrint.i32.f80
      llvm.llrint.i32.ppcf128 llvm.llrint.i64.f80 llvm.llrint.i64.ppcf128 llvm.llround.i32.bf16 llvm.llround.i32.f16
      llvm.llround.i32.f32 llvm.llround.i32.f64 llvm.llround.i32.f80 llvm.llround.i32.ppcf128 llvm.llround.i64.f80
      llvm.llround.i64.ppcf128 llvm.log.f80 llvm.log.ppcf128 llvm.log10.f80 llvm.log10.ppcf128 llvm.log2.f80 llvm.log2.ppcf128
      llvm.lrint.i32.f80 llvm.lrint.i32.ppcf128 llvm.lrint.i64.f80 llvm.lrint.i64.ppcf128 llvm.lround.i32.f80
      llvm.lround.i32.ppcf128 llvm.lround.i64.f80 llvm.lround.i64.ppcf128 llvm.maximum.f128 llvm.maximum.f80 llvm.maximum.ppcf128
      llvm.maxnum.f80 llvm.maxnum.ppcf128 llvm.minimum.f128 llvm.minimum.f80 llvm.minimum.ppcf128 llvm.minnum.f80
      llvm.minnum.ppcf128 llvm.modf.f80 llvm.modf.ppcf128 llvm.nearbyint.f80 llvm.nearbyint.ppcf128 llvm.pow.f80 llvm.pow.ppcf128
      llvm.powi.f128.i64 llvm.powi.f80.i32 llvm.powi.f80.i64 llvm.powi.ppcf128.i32 llvm.powi.ppcf128.i64 llvm.rint.f80
      llvm.rint.ppcf128 llvm.round.f80 llvm.round.ppcf128 llvm.roundeven.f80 llvm.roundeven.ppcf128 llvm.sin.f80 llvm.sin.ppcf128
      llvm.sincos.f80 llvm.sincos.ppcf128 llvm.sincospi.f128 llvm.sincospi.f80 llvm.sincospi.ppcf128 llvm.sinh.f80
      llvm.sinh.ppcf128 llvm.sqrt.f80 llvm.sqrt.ppcf128 llvm.tan.f80 llvm.tan.ppcf128 llvm.tanh.f80 llvm.tanh.ppcf128
      llvm.trunc.f80 llvm.trunc.ppcf128 sitofp.i128.bf16 sitofp.i128.f80 sitofp.i128.ppcf128 sitofp.i16.f80 sitofp.i32.f80
      sitofp.i64.f80 sitofp.i64.ppcf128 sitofp.i8.f80 uitofp.i128.bf16 uitofp.i128.f80 uitofp.i128.ppcf128 uitofp.i16.f80
      uitofp.i32.f80 uitofp.i64.f80 uitofp.i64.ppcf128 uitofp.i8.f80
  - of: llvm.aarch64.crypto.aesd llvm.aarch64.crypto.aese llvm.aarch64.crypto.aesimc llvm.aarch64.crypto.aesmc
      llvm.aarch64.neon.pmull64
    features: aes
  - of: llvm.aarch64.neon.bfmlalb llvm.aarch64.neon.bfmlalt llvm.aarch64.neon.bfmmla
    features: bf16
  - of: llvm.aarch64.sve.bfdot llvm.aarch64.sve.bfdot.lane.v2 llvm.aarch64.sve.bfmlalb llvm.aarch64.sve.bfmlalb.lane.v2
      llvm.aarch64.sve.bfmlalt llvm.aarch64.sve.bfmlalt.lane.v2 llvm.aarch64.sve.bfmmla llvm.aarch64.sve.fcvt.bf16f32.v2
      llvm.aarch64.sve.fcvtnt.bf16f32.v2
    features: bf16 sve
  - of: llvm.aarch64.neon.vcadd.rot270.v2f32 llvm.aarch64.neon.vcadd.rot270.v2f64 llvm.aarch64.neon.vcadd.rot270.v4f32
      llvm.aarch64.neon.vcadd.rot90.v2f32 llvm.aarch64.neon.vcadd.rot90.v2f64 llvm.aarch64.neon.vcadd.rot90.v4f32
      llvm.aarch64.neon.vcmla.rot0.v2f32 llvm.aarch64.neon.vcmla.rot0.v2f64 llvm.aarch64.neon.vcmla.rot0.v4f32
      llvm.aarch64.neon.vcmla.rot180.v2f32 llvm.aarch64.neon.vcmla.rot180.v2f64 llvm.aarch64.neon.vcmla.rot180.v4f32
      llvm.aarch64.neon.vcmla.rot270.v2f32 llvm.aarch64.neon.vcmla.rot270.v2f64 llvm.aarch64.neon.vcmla.rot270.v4f32
      llvm.aarch64.neon.vcmla.rot90.v2f32 llvm.aarch64.neon.vcmla.rot90.v2f64 llvm.aarch64.neon.vcmla.rot90.v4f32
    features: complxnum
  - of: llvm.aarch64.neon.vcadd.rot270.v4f16 llvm.aarch64.neon.vcadd.rot270.v8f16 llvm.aarch64.neon.vcadd.rot90.v4f16
      llvm.aarch64.neon.vcadd.rot90.v8f16 llvm.aarch64.neon.vcmla.rot0.v4f16 llvm.aarch64.neon.vcmla.rot0.v8f16
      llvm.aarch64.neon.vcmla.rot180.v4f16 llvm.aarch64.neon.vcmla.rot180.v8f16 llvm.aarch64.neon.vcmla.rot270.v4f16
      llvm.aarch64.neon.vcmla.rot270.v8f16 llvm.aarch64.neon.vcmla.rot90.v4f16 llvm.aarch64.neon.vcmla.rot90.v8f16
    features: complxnum fullfp16
  - of: llvm.aarch64.crc32b llvm.aarch64.crc32cb llvm.aarch64.crc32ch llvm.aarch64.crc32cw llvm.aarch64.crc32cx llvm.aarch64.crc32h
      llvm.aarch64.crc32w llvm.aarch64.crc32x
    features: crc
  - of: llvm.aarch64.sve.fmmla.nxv4f32.nxv4f32
    features: f32mm
  - of: llvm.aarch64.sve.ld1ro.nxv4f32 llvm.aarch64.sve.ld1ro.nxv4i32 llvm.aarch64.sve.trn1q.nxv4f32 llvm.aarch64.sve.trn1q.nxv4i32
      llvm.aarch64.sve.trn2q.nxv4f32 llvm.aarch64.sve.trn2q.nxv4i32 llvm.aarch64.sve.uzp1q.nxv4f32 llvm.aarch64.sve.uzp1q.nxv4i32
      llvm.aarch64.sve.uzp2q.nxv4f32 llvm.aarch64.sve.uzp2q.nxv4i32 llvm.aarch64.sve.zip1q.nxv4f32 llvm.aarch64.sve.zip1q.nxv4i32
      llvm.aarch64.sve.zip2q.nxv4f32 llvm.aarch64.sve.zip2q.nxv4i32
    features: f64mm
  - of: llvm.aarch64.sve.fp8.fmmla.nxv4f32
    features: f8f32mm sve2
  - of: llvm.aarch64.neon.famax.v2f32 llvm.aarch64.neon.famax.v2f64 llvm.aarch64.neon.famax.v4f16 llvm.aarch64.neon.famax.v4f32
      llvm.aarch64.neon.famax.v8f16 llvm.aarch64.neon.famin.v2f32 llvm.aarch64.neon.famin.v2f64 llvm.aarch64.neon.famin.v4f16
      llvm.aarch64.neon.famin.v4f32 llvm.aarch64.neon.famin.v8f16
    features: faminmax
  - of: llvm.aarch64.sve.famax.nxv4f32 llvm.aarch64.sve.famax.u.nxv4f32 llvm.aarch64.sve.famin.nxv4f32
      llvm.aarch64.sve.famin.u.nxv4f32
    features: faminmax sve2|sme2
  - of: llvm.aarch64.neon.fp8.fscale.v2f32 llvm.aarch64.neon.fp8.fscale.v2f64 llvm.aarch64.neon.fp8.fscale.v4f16
      llvm.aarch64.neon.fp8.fscale.v4f32 llvm.aarch64.neon.fp8.fscale.v8f16
    features: fp8
  - of: llvm.aarch64.sve.fp8.cvtnb.nxv4f32 llvm.aarch64.sve.fp8.cvtnt.nxv4f32
    features: fp8 sve2|sme2
  - of: llvm.aarch64.sve.fp8.fdot.lane.nxv4f32 llvm.aarch64.sve.fp8.fdot.nxv4f32
    features: fp8dot4|ssve-fp8dot4 sve2|ssve-fp8dot4
  - of: llvm.aarch64.neon.fp8.fmlalb.lane.v8f16 llvm.aarch64.neon.fp8.fmlalb.v8f16 llvm.aarch64.neon.fp8.fmlallbb.lane.v4f32
      llvm.aarch64.neon.fp8.fmlallbb.v4f32 llvm.aarch64.neon.fp8.fmlallbt.lane.v4f32 llvm.aarch64.neon.fp8.fmlallbt.v4f32
      llvm.aarch64.neon.fp8.fmlalltb.lane.v4f32 llvm.aarch64.neon.fp8.fmlalltb.v4f32 llvm.aarch64.neon.fp8.fmlalltt.lane.v4f32
      llvm.aarch64.neon.fp8.fmlalltt.v4f32 llvm.aarch64.neon.fp8.fmlalt.lane.v8f16 llvm.aarch64.neon.fp8.fmlalt.v8f16
    features: fp8fma
  - of: llvm.aarch64.sve.fp8.fmlallbb.lane.nxv4f32 llvm.aarch64.sve.fp8.fmlallbb.nxv4f32 llvm.aarch64.sve.fp8.fmlallbt.lane.nxv4f32
      llvm.aarch64.sve.fp8.fmlallbt.nxv4f32 llvm.aarch64.sve.fp8.fmlalltb.lane.nxv4f32 llvm.aarch64.sve.fp8.fmlalltb.nxv4f32
      llvm.aarch64.sve.fp8.fmlalltt.lane.nxv4f32 llvm.aarch64.sve.fp8.fmlalltt.nxv4f32
    features: fp8fma|ssve-fp8fma sve2|ssve-fp8fma
  - of: llvm.aarch64.neon.fcvtas.i32.f16 llvm.aarch64.neon.fcvtau.i32.f16 llvm.aarch64.neon.fcvtms.i32.f16
      llvm.aarch64.neon.fcvtmu.i32.f16 llvm.aarch64.neon.fcvtns.i32.f16 llvm.aarch64.neon.fcvtnu.i32.f16
      llvm.aarch64.neon.fcvtps.i32.f16 llvm.aarch64.neon.fcvtpu.i32.f16 llvm.aarch64.neon.fcvtzs.i32.f16
      llvm.aarch64.neon.fcvtzu.i32.f16
    features: fprcvt|fullfp16
  - of: llvm.aarch64.frint32x.f32 llvm.aarch64.frint32z.f32 llvm.aarch64.frint64x.f32 llvm.aarch64.frint64z.f32
      llvm.aarch64.neon.frint32x.v2f32 llvm.aarch64.neon.frint32x.v2f64 llvm.aarch64.neon.frint32x.v4f32
      llvm.aarch64.neon.frint32z.v2f32 llvm.aarch64.neon.frint32z.v2f64 llvm.aarch64.neon.frint32z.v4f32
      llvm.aarch64.neon.frint64x.v2f32 llvm.aarch64.neon.frint64x.v2f64 llvm.aarch64.neon.frint64x.v4f32
      llvm.aarch64.neon.frint64z.v2f32 llvm.aarch64.neon.frint64z.v2f64 llvm.aarch64.neon.frint64z.v4f32
    features: fptoint
  - of: llvm.aarch64.neon.addp.v4f16 llvm.aarch64.neon.addp.v8f16 llvm.aarch64.neon.fabd.v4f16 llvm.aarch64.neon.fabd.v8f16
      llvm.aarch64.neon.faddp.v4f16 llvm.aarch64.neon.faddp.v8f16 llvm.aarch64.neon.fmaxnmp.v4f16 llvm.aarch64.neon.fmaxnmp.v8f16
      llvm.aarch64.neon.fmaxnmv.f16.v4f16 llvm.aarch64.neon.fmaxp.v4f16 llvm.aarch64.neon.fmaxp.v8f16
      llvm.aarch64.neon.fmaxv.f16.v4f16 llvm.aarch64.neon.fminnmp.v4f16 llvm.aarch64.neon.fminnmp.v8f16
      llvm.aarch64.neon.fminnmv.f16.v4f16 llvm.aarch64.neon.fminp.v4f16 llvm.aarch64.neon.fminp.v8f16
      llvm.aarch64.neon.fminv.f16.v4f16 llvm.aarch64.neon.fmulx.f16 llvm.aarch64.neon.fmulx.v4f16 llvm.aarch64.neon.fmulx.v8f16
      llvm.aarch64.neon.frecpe.v4f16 llvm.aarch64.neon.frecpe.v8f16 llvm.aarch64.neon.frecps.f16 llvm.aarch64.neon.frecps.v4f16
      llvm.aarch64.neon.frecps.v8f16 llvm.aarch64.neon.frsqrte.v4f16 llvm.aarch64.neon.frsqrte.v8f16 llvm.aarch64.neon.frsqrts.f16
      llvm.aarch64.neon.frsqrts.v4f16 llvm.aarch64.neon.frsqrts.v8f16 llvm.aarch64.sisd.fabd.f16
    features: fullfp16
  - of: llvm.aarch64.gcspopm
    features: gcs
  - of: llvm.aarch64.sve.smmla.nxv4i32 llvm.aarch64.sve.sudot.lane.nxv4i32 llvm.aarch64.sve.ummla.nxv4i32
      llvm.aarch64.sve.usdot.lane.nxv4i32 llvm.aarch64.sve.usdot.nxv4i32 llvm.aarch64.sve.usmmla.nxv4i32
    features: i8mm sve
  - of: llvm.aarch64.fjcvtzs
    features: jsconv
  - of: llvm.aarch64.st64b llvm.aarch64.st64bv llvm.aarch64.st64bv0
    features: ls64
  - of: llvm.aarch64.neon.vluti2.lane.v16i8.v16i8 llvm.aarch64.neon.vluti2.lane.v8f16.v8f16
      llvm.aarch64.neon.vluti2.lane.v8i16.v8i16 llvm.aarch64.neon.vluti2.laneq.v16i8.v16i8
      llvm.aarch64.neon.vluti2.laneq.v8f16.v8f16 llvm.aarch64.neon.vluti2.laneq.v8i16.v8i16 llvm.aarch64.neon.vluti4q.lane.v16i8
      llvm.aarch64.neon.vluti4q.lane.x2.v8f16 llvm.aarch64.neon.vluti4q.lane.x2.v8i16 llvm.aarch64.neon.vluti4q.laneq.v16i8
      llvm.aarch64.neon.vluti4q.laneq.x2.v8f16 llvm.aarch64.neon.vluti4q.laneq.x2.v8i16
    features: lut
  - of: llvm.aarch64.mops.memset.tag
    features: mops mte
  - of: llvm.aarch64.gmi llvm.aarch64.irg llvm.aarch64.irg.sp llvm.aarch64.ldg llvm.aarch64.stg llvm.aarch64.stgp llvm.aarch64.subp
    features: mte
  - of: llvm.ptrauth.sign llvm.ptrauth.sign.generic llvm.ptrauth.strip
    features: pauth
  - of: llvm.aarch64.neon.sqrdmlah.i32 llvm.aarch64.neon.sqrdmlah.v2i32 llvm.aarch64.neon.sqrdmlah.v4i16
      llvm.aarch64.neon.sqrdmlah.v4i32 llvm.aarch64.neon.sqrdmlah.v8i16 llvm.aarch64.neon.sqrdmlsh.i32
      llvm.aarch64.neon.sqrdmlsh.v2i32 llvm.aarch64.neon.sqrdmlsh.v4i16 llvm.aarch64.neon.sqrdmlsh.v4i32
      llvm.aarch64.neon.sqrdmlsh.v8i16
    features: rdm
  - of: llvm.aarch64.crypto.sha1c llvm.aarch64.crypto.sha1h llvm.aarch64.crypto.sha1m llvm.aarch64.crypto.sha1p
      llvm.aarch64.crypto.sha1su0 llvm.aarch64.crypto.sha1su1 llvm.aarch64.crypto.sha256h llvm.aarch64.crypto.sha256h2
      llvm.aarch64.crypto.sha256su0 llvm.aarch64.crypto.sha256su1
    features: sha2
  - of: llvm.aarch64.crypto.bcaxs.v16i8 llvm.aarch64.crypto.bcaxs.v2i64 llvm.aarch64.crypto.bcaxs.v4i32
      llvm.aarch64.crypto.bcaxs.v8i16 llvm.aarch64.crypto.bcaxu.v16i8 llvm.aarch64.crypto.bcaxu.v2i64
      llvm.aarch64.crypto.bcaxu.v4i32 llvm.aarch64.crypto.bcaxu.v8i16 llvm.aarch64.crypto.eor3s.v16i8
      llvm.aarch64.crypto.eor3s.v2i64 llvm.aarch64.crypto.eor3s.v4i32 llvm.aarch64.crypto.eor3s.v8i16
      llvm.aarch64.crypto.eor3u.v16i8 llvm.aarch64.crypto.eor3u.v2i64 llvm.aarch64.crypto.eor3u.v4i32
      llvm.aarch64.crypto.eor3u.v8i16 llvm.aarch64.crypto.rax1 llvm.aarch64.crypto.sha512h llvm.aarch64.crypto.sha512h2
      llvm.aarch64.crypto.sha512su0 llvm.aarch64.crypto.sha512su1 llvm.aarch64.crypto.xar
    features: sha3
  - of: llvm.aarch64.crypto.sm3partw1 llvm.aarch64.crypto.sm3partw2 llvm.aarch64.crypto.sm3ss1 llvm.aarch64.crypto.sm3tt1a
      llvm.aarch64.crypto.sm3tt1b llvm.aarch64.crypto.sm3tt2a llvm.aarch64.crypto.sm3tt2b llvm.aarch64.crypto.sm4e
      llvm.aarch64.crypto.sm4ekey
    features: sm4
  - of: llvm.aarch64.sme.cntsd llvm.aarch64.sme.get.tpidr2 llvm.aarch64.sme.in.streaming.mode llvm.aarch64.sme.ldr
      llvm.aarch64.sme.set.tpidr2 llvm.aarch64.sme.str llvm.aarch64.sme.zero
    features: sme
  - of: llvm.aarch64.sme.zero.zt
    features: sme2
  - of: llvm.aarch64.sve.revd.nxv4f32 llvm.aarch64.sve.revd.nxv4i32 llvm.aarch64.sve.sclamp.nxv4i32 llvm.aarch64.sve.uclamp.nxv4i32
    features: sme|sve2p1 sve
  - of: llvm.aarch64.neon.smax.v2i64 llvm.aarch64.neon.smin.v2i64 llvm.aarch64.neon.umax.v2i64 llvm.aarch64.neon.umin.v2i64
      llvm.aarch64.sve.abs.nxv4i32 llvm.aarch64.sve.add.nxv4i32 llvm.aarch64.sve.add.single.x2.nxv4f32
      llvm.aarch64.sve.add.single.x2.nxv4i32 llvm.aarch64.sve.add.single.x4.nxv4f32 llvm.aarch64.sve.add.single.x4.nxv4i32
      llvm.aarch64.sve.add.u.nxv4i32 llvm.aarch64.sve.adrb.nxv4i32 llvm.aarch64.sve.adrd.nxv4i32 llvm.aarch64.sve.adrh.nxv4i32
      llvm.aarch64.sve.adrw.nxv4i32 llvm.aarch64.sve.aesd.lane.x2 llvm.aarch64.sve.aesd.lane.x4 llvm.aarch64.sve.aesdimc.lane.x2
      llvm.aarch64.sve.aesdimc.lane.x4 llvm.aarch64.sve.aese.lane.x2 llvm.aarch64.sve.aese.lane.x4 llvm.aarch64.sve.aesemc.lane.x2
      llvm.aarch64.sve.aesemc.lane.x4 llvm.aarch64.sve.and.nxv4i32 llvm.aarch64.sve.and.u.nxv4i32 llvm.aarch64.sve.andv.nxv4i32
      llvm.aarch64.sve.asr.nxv4i32 llvm.aarch64.sve.asr.u.nxv4i32 llvm.aarch64.sve.asr.wide.nxv4i32 llvm.aarch64.sve.asrd.nxv4i32
      llvm.aarch64.sve.bfclamp.single.x2.nxv4f32 llvm.aarch64.sve.bfclamp.single.x2.nxv4i32
      llvm.aarch64.sve.bfclamp.single.x4.nxv4f32 llvm.aarch64.sve.bfclamp.single.x4.nxv4i32 llvm.aarch64.sve.bic.nxv4i32
      llvm.aarch64.sve.bic.u.nxv4i32 llvm.aarch64.sve.bsl.nxv4i32 llvm.aarch64.sve.bsl1n.nxv4i32 llvm.aarch64.sve.bsl2n.nxv4i32
      llvm.aarch64.sve.clasta.n.nxv4f32 llvm.aarch64.sve.clasta.n.nxv4i32 llvm.aarch64.sve.clasta.nxv4f32
      llvm.aarch64.sve.clasta.nxv4i32 llvm.aarch64.sve.clastb.n.nxv4f32 llvm.aarch64.sve.clastb.n.nxv4i32
      llvm.aarch64.sve.clastb.nxv4f32 llvm.aarch64.sve.clastb.nxv4i32 llvm.aarch64.sve.cls.nxv4i32 llvm.aarch64.sve.clz.nxv4i32
      llvm.aarch64.sve.cnot.nxv4i32 llvm.aarch64.sve.cnt.nxv4f32 llvm.aarch64.sve.cnt.nxv4i32 llvm.aarch64.sve.cntb
      llvm.aarch64.sve.cntd llvm.aarch64.sve.cnth llvm.aarch64.sve.cntw llvm.aarch64.sve.compact.nxv4f32
      llvm.aarch64.sve.compact.nxv4i32 llvm.aarch64.sve.dup.nxv4f32 llvm.aarch64.sve.dup.nxv4i32 llvm.aarch64.sve.dup.x.nxv4f32
      llvm.aarch64.sve.dup.x.nxv4i32 llvm.aarch64.sve.dupq.lane.nxv4f32 llvm.aarch64.sve.dupq.lane.nxv4i32
      llvm.aarch64.sve.eor.nxv4i32 llvm.aarch64.sve.eor.u.nxv4i32 llvm.aarch64.sve.eorv.nxv4i32 llvm.aarch64.sve.ext.nxv4f32
      llvm.aarch64.sve.ext.nxv4i32 llvm.aarch64.sve.fabd.nxv4f32 llvm.aarch64.sve.fabd.u.nxv4f32 llvm.aarch64.sve.fabs.nxv4f32
      llvm.aarch64.sve.fadd.nxv4f32 llvm.aarch64.sve.fadd.u.nxv4f32 llvm.aarch64.sve.fadda.nxv4f32 llvm.aarch64.sve.faddv.nxv4f32
      llvm.aarch64.sve.fcadd.nxv4f32 llvm.aarch64.sve.fclamp.single.x2.nxv4f32 llvm.aarch64.sve.fclamp.single.x2.nxv4i32
      llvm.aarch64.sve.fclamp.single.x4.nxv4f32 llvm.aarch64.sve.fclamp.single.x4.nxv4i32 llvm.aarch64.sve.fcmla.lane.nxv4f32
      llvm.aarch64.sve.fcmla.nxv4f32 llvm.aarch64.sve.fcvt.f16f32 llvm.aarch64.sve.fcvt.f16f64 llvm.aarch64.sve.fcvt.f32f16
      llvm.aarch64.sve.fcvt.f32f64 llvm.aarch64.sve.fcvt.f64f16 llvm.aarch64.sve.fcvt.f64f32 llvm.aarch64.sve.fcvt.widen.x2.nxv4f32
      llvm.aarch64.sve.fcvt.widen.x2.nxv4i32 llvm.aarch64.sve.fcvtl.widen.x2.nxv4f32 llvm.aarch64.sve.fcvtl.widen.x2.nxv4i32
      llvm.aarch64.sve.fcvtzs.i32f16 llvm.aarch64.sve.fcvtzs.i32f64 llvm.aarch64.sve.fcvtzs.i64f16 llvm.aarch64.sve.fcvtzs.i64f32
      llvm.aarch64.sve.fcvtzs.nxv4i32.nxv4f32 llvm.aarch64.sve.fcvtzs.x2.nxv4f32.nxv4f32 llvm.aarch64.sve.fcvtzs.x2.nxv4f32.nxv4i32
      llvm.aarch64.sve.fcvtzs.x2.nxv4i32.nxv4f32 llvm.aarch64.sve.fcvtzs.x2.nxv4i32.nxv4i32
      llvm.aarch64.sve.fcvtzs.x4.nxv4f32.nxv4f32 llvm.aarch64.sve.fcvtzs.x4.nxv4f32.nxv4i32
      llvm.aarch64.sve.fcvtzs.x4.nxv4i32.nxv4f32 llvm.aarch64.sve.fcvtzs.x4.nxv4i32.nxv4i32 llvm.aarch64.sve.fcvtzu.i32f16
      llvm.aarch64.sve.fcvtzu.i32f64 llvm.aarch64.sve.fcvtzu.i64f16 llvm.aarch64.sve.fcvtzu.i64f32
      llvm.aarch64.sve.fcvtzu.nxv4i32.nxv4f32 llvm.aarch64.sve.fcvtzu.x2.nxv4f32.nxv4f32 llvm.aarch64.sve.fcvtzu.x2.nxv4f32.nxv4i32
      llvm.aarch64.sve.fcvtzu.x2.nxv4i32.nxv4f32 llvm.aarch64.sve.fcvtzu.x2.nxv4i32.nxv4i32
      llvm.aarch64.sve.fcvtzu.x4.nxv4f32.nxv4f32 llvm.aarch64.sve.fcvtzu.x4.nxv4f32.nxv4i32
      llvm.aarch64.sve.fcvtzu.x4.nxv4i32.nxv4f32 llvm.aarch64.sve.fcvtzu.x4.nxv4i32.nxv4i32 llvm.aarch64.sve.fdiv.nxv4f32
      llvm.aarch64.sve.fdiv.u.nxv4f32 llvm.aarch64.sve.fdivr.nxv4f32 llvm.aarch64.sve.fexpa.x.nxv4f32 llvm.aarch64.sve.fmad.nxv4f32
      llvm.aarch64.sve.fmax.nxv4f32 llvm.aarch64.sve.fmax.single.x2.nxv4f32 llvm.aarch64.sve.fmax.single.x2.nxv4i32
      llvm.aarch64.sve.fmax.single.x4.nxv4f32 llvm.aarch64.sve.fmax.single.x4.nxv4i32 llvm.aarch64.sve.fmax.u.nxv4f32
      llvm.aarch64.sve.fmax.x2.nxv4f32 llvm.aarch64.sve.fmax.x2.nxv4i32 llvm.aarch64.sve.fmax.x4.nxv4f32
      llvm.aarch64.sve.fmax.x4.nxv4i32 llvm.aarch64.sve.fmaxnm.nxv4f32 llvm.aarch64.sve.fmaxnm.single.x2.nxv4f32
      llvm.aarch64.sve.fmaxnm.single.x2.nxv4i32 llvm.aarch64.sve.fmaxnm.single.x4.nxv4f32 llvm.aarch64.sve.fmaxnm.single.x4.nxv4i32
      llvm.aarch64.sve.fmaxnm.u.nxv4f32 llvm.aarch64.sve.fmaxnm.x2.nxv4f32 llvm.aarch64.sve.fmaxnm.x2.nxv4i32
      llvm.aarch64.sve.fmaxnm.x4.nxv4f32 llvm.aarch64.sve.fmaxnm.x4.nxv4i32 llvm.aarch64.sve.fmaxnmv.nxv4f32
      llvm.aarch64.sve.fmaxv.nxv4f32 llvm.aarch64.sve.fmin.nxv4f32 llvm.aarch64.sve.fmin.single.x2.nxv4f32
      llvm.aarch64.sve.fmin.single.x2.nxv4i32 llvm.aarch64.sve.fmin.single.x4.nxv4f32 llvm.aarch64.sve.fmin.single.x4.nxv4i32
      llvm.aarch64.sve.fmin.u.nxv4f32 llvm.aarch64.sve.fmin.x2.nxv4f32 llvm.aarch64.sve.fmin.x2.nxv4i32
      llvm.aarch64.sve.fmin.x4.nxv4f32 llvm.aarch64.sve.fmin.x4.nxv4i32 llvm.aarch64.sve.fminnm.nxv4f32
      llvm.aarch64.sve.fminnm.single.x2.nxv4f32 llvm.aarch64.sve.fminnm.single.x2.nxv4i32 llvm.aarch64.sve.fminnm.single.x4.nxv4f32
      llvm.aarch64.sve.fminnm.single.x4.nxv4i32 llvm.aarch64.sve.fminnm.u.nxv4f32 llvm.aarch64.sve.fminnm.x2.nxv4f32
      llvm.aarch64.sve.fminnm.x2.nxv4i32 llvm.aarch64.sve.fminnm.x4.nxv4f32 llvm.aarch64.sve.fminnm.x4.nxv4i32
      llvm.aarch64.sve.fminnmv.nxv4f32 llvm.aarch64.sve.fminv.nxv4f32 llvm.aarch64.sve.fmla.lane.nxv4f32
      llvm.aarch64.sve.fmla.nxv4f32 llvm.aarch64.sve.fmla.u.nxv4f32 llvm.aarch64.sve.fmls.lane.nxv4f32
      llvm.aarch64.sve.fmls.nxv4f32 llvm.aarch64.sve.fmls.u.nxv4f32 llvm.aarch64.sve.fmsb.nxv4f32
      llvm.aarch64.sve.fmul.lane.nxv4f32 llvm.aarch64.sve.fmul.nxv4f32 llvm.aarch64.sve.fmul.single.x2.nxv4f32
      llvm.aarch64.sve.fmul.single.x2.nxv4i32 llvm.aarch64.sve.fmul.single.x4.nxv4f32 llvm.aarch64.sve.fmul.single.x4.nxv4i32
      llvm.aarch64.sve.fmul.u.nxv4f32 llvm.aarch64.sve.fmul.x2.nxv4f32 llvm.aarch64.sve.fmul.x2.nxv4i32
      llvm.aarch64.sve.fmul.x4.nxv4f32 llvm.aarch64.sve.fmul.x4.nxv4i32 llvm.aarch64.sve.fmulx.nxv4f32
      llvm.aarch64.sve.fmulx.u.nxv4f32 llvm.aarch64.sve.fneg.nxv4f32 llvm.aarch64.sve.fnmad.nxv4f32 llvm.aarch64.sve.fnmla.nxv4f32
      llvm.aarch64.sve.fnmla.u.nxv4f32 llvm.aarch64.sve.fnmls.nxv4f32 llvm.aarch64.sve.fnmls.u.nxv4f32
      llvm.aarch64.sve.fnmsb.nxv4f32 llvm.aarch64.sve.frecpe.x.nxv4f32 llvm.aarch64.sve.frecps.x.nxv4f32
      llvm.aarch64.sve.frecpx.nxv4f32 llvm.aarch64.sve.frinta.nxv4f32 llvm.aarch64.sve.frinta.x2.nxv4f32
      llvm.aarch64.sve.frinta.x2.nxv4i32 llvm.aarch64.sve.frinta.x4.nxv4f32 llvm.aarch64.sve.frinta.x4.nxv4i32
      llvm.aarch64.sve.frinti.nxv4f32 llvm.aarch64.sve.frintm.nxv4f32 llvm.aarch64.sve.frintm.x2.nxv4f32
      llvm.aarch64.sve.frintm.x2.nxv4i32 llvm.aarch64.sve.frintm.x4.nxv4f32 llvm.aarch64.sve.frintm.x4.nxv4i32
      llvm.aarch64.sve.frintn.nxv4f32 llvm.aarch64.sve.frintn.x2.nxv4f32 llvm.aarch64.sve.frintn.x2.nxv4i32
      llvm.aarch64.sve.frintn.x4.nxv4f32 llvm.aarch64.sve.frintn.x4.nxv4i32 llvm.aarch64.sve.frintp.nxv4f32
      llvm.aarch64.sve.frintp.x2.nxv4f32 llvm.aarch64.sve.frintp.x2.nxv4i32 llvm.aarch64.sve.frintp.x4.nxv4f32
      llvm.aarch64.sve.frintp.x4.nxv4i32 llvm.aarch64.sve.frintx.nxv4f32 llvm.aarch64.sve.frintz.nxv4f32
      llvm.aarch64.sve.frsqrte.x.nxv4f32 llvm.aarch64.sve.frsqrts.x.nxv4f32 llvm.aarch64.sve.fscale.nxv4f32
      llvm.aarch64.sve.fscale.single.x2.nxv4f32 llvm.aarch64.sve.fscale.single.x2.nxv4i32 llvm.aarch64.sve.fscale.single.x4.nxv4f32
      llvm.aarch64.sve.fscale.single.x4.nxv4i32 llvm.aarch64.sve.fscale.x2.nxv4f32 llvm.aarch64.sve.fscale.x2.nxv4i32
      llvm.aarch64.sve.fscale.x4.nxv4f32 llvm.aarch64.sve.fscale.x4.nxv4i32 llvm.aarch64.sve.fsqrt.nxv4f32
      llvm.aarch64.sve.fsub.nxv4f32 llvm.aarch64.sve.fsub.u.nxv4f32 llvm.aarch64.sve.fsubr.nxv4f32 llvm.aarch64.sve.ftmad.x.nxv4f32
      llvm.aarch64.sve.ftsmul.x.nxv4f32 llvm.aarch64.sve.ftssel.x.nxv4f32 llvm.aarch64.sve.index.nxv4i32
      llvm.aarch64.sve.insr.nxv4f32 llvm.aarch64.sve.insr.nxv4i32 llvm.aarch64.sve.lasta.nxv4f32 llvm.aarch64.sve.lasta.nxv4i32
      llvm.aarch64.sve.lastb.nxv4f32 llvm.aarch64.sve.lastb.nxv4i32 llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4f32.nxv4i32
      llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4i32.nxv4i32 llvm.aarch64.sve.ld1.gather.sxtw.index.nxv4f32
      llvm.aarch64.sve.ld1.gather.sxtw.index.nxv4i32 llvm.aarch64.sve.ld1.gather.sxtw.nxv4f32
      llvm.aarch64.sve.ld1.gather.sxtw.nxv4i32 llvm.aarch64.sve.ld1.gather.uxtw.index.nxv4f32
      llvm.aarch64.sve.ld1.gather.uxtw.index.nxv4i32 llvm.aarch64.sve.ld1.gather.uxtw.nxv4f32
      llvm.aarch64.sve.ld1.gather.uxtw.nxv4i32 llvm.aarch64.sve.ld1.nxv4f32 llvm.aarch64.sve.ld1.nxv4i32
      llvm.aarch64.sve.ld1rq.nxv4f32 llvm.aarch64.sve.ld1rq.nxv4i32 llvm.aarch64.sve.ld1uwq.nxv4f32 llvm.aarch64.sve.ld1uwq.nxv4i32
      llvm.aarch64.sve.ld2.sret.nxv4f32 llvm.aarch64.sve.ld2.sret.nxv4i32 llvm.aarch64.sve.ld2q.sret.nxv4f32
      llvm.aarch64.sve.ld2q.sret.nxv4i32 llvm.aarch64.sve.ld3.sret.nxv4f32 llvm.aarch64.sve.ld3.sret.nxv4i32
      llvm.aarch64.sve.ld3q.sret.nxv4f32 llvm.aarch64.sve.ld3q.sret.nxv4i32 llvm.aarch64.sve.ld4.sret.nxv4f32
      llvm.aarch64.sve.ld4.sret.nxv4i32 llvm.aarch64.sve.ld4q.sret.nxv4f32 llvm.aarch64.sve.ld4q.sret.nxv4i32
      llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4f32.nxv4i32 llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4i32.nxv4i32
      llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv4f32 llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv4i32
      llvm.aarch64.sve.ldff1.gather.sxtw.nxv4f32 llvm.aarch64.sve.ldff1.gather.sxtw.nxv4i32
      llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv4f32 llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv4i32
      llvm.aarch64.sve.ldff1.gather.uxtw.nxv4f32 llvm.aarch64.sve.ldff1.gather.uxtw.nxv4i32 llvm.aarch64.sve.ldff1.nxv4f32
      llvm.aarch64.sve.ldff1.nxv4i32 llvm.aarch64.sve.ldnf1.nxv4f32 llvm.aarch64.sve.ldnf1.nxv4i32 llvm.aarch64.sve.ldnt1.nxv4f32
      llvm.aarch64.sve.ldnt1.nxv4i32 llvm.aarch64.sve.lsl.nxv4i32 llvm.aarch64.sve.lsl.u.nxv4i32 llvm.aarch64.sve.lsl.wide.nxv4i32
      llvm.aarch64.sve.lsr.nxv4i32 llvm.aarch64.sve.lsr.u.nxv4i32 llvm.aarch64.sve.lsr.wide.nxv4i32 llvm.aarch64.sve.mad.nxv4i32
      llvm.aarch64.sve.mla.nxv4i32 llvm.aarch64.sve.mla.u.nxv4i32 llvm.aarch64.sve.mls.nxv4i32 llvm.aarch64.sve.mls.u.nxv4i32
      llvm.aarch64.sve.msb.nxv4i32 llvm.aarch64.sve.mul.nxv4i32 llvm.aarch64.sve.mul.u.nxv4i32 llvm.aarch64.sve.nbsl.nxv4i32
      llvm.aarch64.sve.neg.nxv4i32 llvm.aarch64.sve.not.nxv4i32 llvm.aarch64.sve.orr.nxv4i32 llvm.aarch64.sve.orr.u.nxv4i32
      llvm.aarch64.sve.orv.nxv4i32 llvm.aarch64.sve.pext.x2.nxv4f32 llvm.aarch64.sve.pext.x2.nxv4i32 llvm.aarch64.sve.pmlal.pair.x2
      llvm.aarch64.sve.pmull.pair.x2 llvm.aarch64.sve.prfb.gather.scalar.offset.nxv4i32
      llvm.aarch64.sve.prfb.gather.sxtw.index.nxv4i32 llvm.aarch64.sve.prfb.gather.uxtw.index.nxv4i32
      llvm.aarch64.sve.prfd.gather.scalar.offset.nxv4i32 llvm.aarch64.sve.prfd.gather.sxtw.index.nxv4i32
      llvm.aarch64.sve.prfd.gather.uxtw.index.nxv4i32 llvm.aarch64.sve.prfh.gather.scalar.offset.nxv4i32
      llvm.aarch64.sve.prfh.gather.sxtw.index.nxv4i32 llvm.aarch64.sve.prfh.gather.uxtw.index.nxv4i32
      llvm.aarch64.sve.prfw.gather.scalar.offset.nxv4i32 llvm.aarch64.sve.prfw.gather.sxtw.index.nxv4i32
      llvm.aarch64.sve.prfw.gather.uxtw.index.nxv4i32 llvm.aarch64.sve.rbit.nxv4i32 llvm.aarch64.sve.rdffr llvm.aarch64.sve.rdffr.z
      llvm.aarch64.sve.rev.b16 llvm.aarch64.sve.rev.b32 llvm.aarch64.sve.rev.b64 llvm.aarch64.sve.revb.nxv4i32
      llvm.aarch64.sve.revh.nxv4i32 llvm.aarch64.sve.sabd.nxv4i32 llvm.aarch64.sve.sabd.u.nxv4i32 llvm.aarch64.sve.saddv.nxv4i32
      llvm.aarch64.sve.sclamp.single.x2.nxv4i32 llvm.aarch64.sve.sclamp.single.x4.nxv4f32 llvm.aarch64.sve.sclamp.single.x4.nxv4i32
      llvm.aarch64.sve.scvtf.f16i32 llvm.aarch64.sve.scvtf.f16i64 llvm.aarch64.sve.scvtf.f32i64 llvm.aarch64.sve.scvtf.f64i32
      llvm.aarch64.sve.scvtf.nxv4f32.nxv4i32 llvm.aarch64.sve.scvtf.x2.nxv4f32.nxv4f32 llvm.aarch64.sve.scvtf.x2.nxv4f32.nxv4i32
      llvm.aarch64.sve.scvtf.x2.nxv4i32.nxv4f32 llvm.aarch64.sve.scvtf.x2.nxv4i32.nxv4i32 llvm.aarch64.sve.scvtf.x4.nxv4f32.nxv4f32
      llvm.aarch64.sve.scvtf.x4.nxv4f32.nxv4i32 llvm.aarch64.sve.scvtf.x4.nxv4i32.nxv4f32 llvm.aarch64.sve.scvtf.x4.nxv4i32.nxv4i32
      llvm.aarch64.sve.sdiv.nxv4i32 llvm.aarch64.sve.sdiv.u.nxv4i32 llvm.aarch64.sve.sdivr.nxv4i32
      llvm.aarch64.sve.sdot.lane.nxv4i32 llvm.aarch64.sve.sdot.nxv4i32 llvm.aarch64.sve.sel.nxv4f32 llvm.aarch64.sve.sel.nxv4i32
      llvm.aarch64.sve.sel.x2.nxv4f32 llvm.aarch64.sve.sel.x2.nxv4i32 llvm.aarch64.sve.sel.x4.nxv4f32
      llvm.aarch64.sve.sel.x4.nxv4i32 llvm.aarch64.sve.setffr llvm.aarch64.sve.smax.nxv4i32 llvm.aarch64.sve.smax.single.x2.nxv4f32
      llvm.aarch64.sve.smax.single.x2.nxv4i32 llvm.aarch64.sve.smax.single.x4.nxv4f32 llvm.aarch64.sve.smax.single.x4.nxv4i32
      llvm.aarch64.sve.smax.u.nxv4i32 llvm.aarch64.sve.smax.x2.nxv4f32 llvm.aarch64.sve.smax.x2.nxv4i32
      llvm.aarch64.sve.smax.x4.nxv4f32 llvm.aarch64.sve.smax.x4.nxv4i32 llvm.aarch64.sve.smaxv.nxv4i32
      llvm.aarch64.sve.smin.nxv4i32 llvm.aarch64.sve.smin.single.x2.nxv4f32 llvm.aarch64.sve.smin.single.x2.nxv4i32
      llvm.aarch64.sve.smin.single.x4.nxv4f32 llvm.aarch64.sve.smin.single.x4.nxv4i32 llvm.aarch64.sve.smin.u.nxv4i32
      llvm.aarch64.sve.smin.x2.nxv4f32 llvm.aarch64.sve.smin.x2.nxv4i32 llvm.aarch64.sve.smin.x4.nxv4f32
      llvm.aarch64.sve.smin.x4.nxv4i32 llvm.aarch64.sve.sminv.nxv4i32 llvm.aarch64.sve.smulh.nxv4i32
      llvm.aarch64.sve.smulh.u.nxv4i32 llvm.aarch64.sve.splice.nxv4f32 llvm.aarch64.sve.splice.nxv4i32
      llvm.aarch64.sve.sqadd.x.nxv4i32 llvm.aarch64.sve.sqdecb.n32 llvm.aarch64.sve.sqdecb.n64 llvm.aarch64.sve.sqdecd.n32
      llvm.aarch64.sve.sqdecd.n64 llvm.aarch64.sve.sqdech.n32 llvm.aarch64.sve.sqdech.n64 llvm.aarch64.sve.sqdecp.nxv4i32
      llvm.aarch64.sve.sqdecw.n32 llvm.aarch64.sve.sqdecw.n64 llvm.aarch64.sve.sqdecw.nxv4i32
      llvm.aarch64.sve.sqdmulh.single.vgx2.nxv4i32 llvm.aarch64.sve.sqdmulh.single.vgx4.nxv4f32
      llvm.aarch64.sve.sqdmulh.single.vgx4.nxv4i32 llvm.aarch64.sve.sqdmulh.vgx2.nxv4f32 llvm.aarch64.sve.sqdmulh.vgx2.nxv4i32
      llvm.aarch64.sve.sqdmulh.vgx4.nxv4f32 llvm.aarch64.sve.sqdmulh.vgx4.nxv4i32 llvm.aarch64.sve.sqincb.n32
      llvm.aarch64.sve.sqincb.n64 llvm.aarch64.sve.sqincd.n32 llvm.aarch64.sve.sqincd.n64 llvm.aarch64.sve.sqinch.n32
      llvm.aarch64.sve.sqinch.n64 llvm.aarch64.sve.sqincp.nxv4i32 llvm.aarch64.sve.sqincw.n32 llvm.aarch64.sve.sqincw.n64
      llvm.aarch64.sve.sqincw.nxv4i32 llvm.aarch64.sve.sqsub.u.nxv4i32 llvm.aarch64.sve.sqsub.x.nxv4i32
      llvm.aarch64.sve.srshl.single.x2.nxv4f32 llvm.aarch64.sve.srshl.single.x2.nxv4i32 llvm.aarch64.sve.srshl.single.x4.nxv4f32
      llvm.aarch64.sve.srshl.single.x4.nxv4i32 llvm.aarch64.sve.srshl.x2.nxv4f32 llvm.aarch64.sve.srshl.x2.nxv4i32
      llvm.aarch64.sve.srshl.x4.nxv4f32 llvm.aarch64.sve.srshl.x4.nxv4i32 llvm.aarch64.sve.st1.nxv4f32 llvm.aarch64.sve.st1.nxv4i32
      llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4f32.nxv4i32 llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4i32.nxv4i32
      llvm.aarch64.sve.st1.scatter.sxtw.index.nxv4f32 llvm.aarch64.sve.st1.scatter.sxtw.index.nxv4i32
      llvm.aarch64.sve.st1.scatter.sxtw.nxv4f32 llvm.aarch64.sve.st1.scatter.sxtw.nxv4i32
      llvm.aarch64.sve.st1.scatter.uxtw.index.nxv4f32 llvm.aarch64.sve.st1.scatter.uxtw.index.nxv4i32
      llvm.aarch64.sve.st1.scatter.uxtw.nxv4f32 llvm.aarch64.sve.st1.scatter.uxtw.nxv4i32 llvm.aarch64.sve.st1wq.nxv4f32
      llvm.aarch64.sve.st1wq.nxv4i32 llvm.aarch64.sve.st2.nxv4f32 llvm.aarch64.sve.st2.nxv4i32 llvm.aarch64.sve.st2q.nxv4f32
      llvm.aarch64.sve.st2q.nxv4i32 llvm.aarch64.sve.st3.nxv4f32 llvm.aarch64.sve.st3.nxv4i32 llvm.aarch64.sve.st3q.nxv4f32
      llvm.aarch64.sve.st3q.nxv4i32 llvm.aarch64.sve.st4.nxv4f32 llvm.aarch64.sve.st4.nxv4i32 llvm.aarch64.sve.st4q.nxv4f32
      llvm.aarch64.sve.st4q.nxv4i32 llvm.aarch64.sve.stnt1.nxv4f32 llvm.aarch64.sve.stnt1.nxv4i32 llvm.aarch64.sve.sub.nxv4i32
      llvm.aarch64.sve.sub.u.nxv4i32 llvm.aarch64.sve.subr.nxv4i32 llvm.aarch64.sve.sunpk.x2.nxv4i32
      llvm.aarch64.sve.sunpk.x4.nxv4f32 llvm.aarch64.sve.sunpk.x4.nxv4i32 llvm.aarch64.sve.sunpkhi.nxv4i32
      llvm.aarch64.sve.sunpklo.nxv4i32 llvm.aarch64.sve.sxtb.nxv4i32 llvm.aarch64.sve.sxth.nxv4i32 llvm.aarch64.sve.tbl.nxv4f32
      llvm.aarch64.sve.tbl.nxv4i32 llvm.aarch64.sve.trn1.b16 llvm.aarch64.sve.trn1.b32 llvm.aarch64.sve.trn1.b64
      llvm.aarch64.sve.trn1.nxv4f32 llvm.aarch64.sve.trn1.nxv4i32 llvm.aarch64.sve.trn2.b16 llvm.aarch64.sve.trn2.b32
      llvm.aarch64.sve.trn2.b64 llvm.aarch64.sve.trn2.nxv4f32 llvm.aarch64.sve.trn2.nxv4i32 llvm.aarch64.sve.uabd.nxv4i32
      llvm.aarch64.sve.uabd.u.nxv4i32 llvm.aarch64.sve.uaddv.nxv4i32 llvm.aarch64.sve.uclamp.single.x2.nxv4f32
      llvm.aarch64.sve.uclamp.single.x2.nxv4i32 llvm.aarch64.sve.uclamp.single.x4.nxv4f32 llvm.aarch64.sve.uclamp.single.x4.nxv4i32
      llvm.aarch64.sve.ucvtf.f16i32 llvm.aarch64.sve.ucvtf.f16i64 llvm.aarch64.sve.ucvtf.f32i64 llvm.aarch64.sve.ucvtf.f64i32
      llvm.aarch64.sve.ucvtf.nxv4f32.nxv4i32 llvm.aarch64.sve.ucvtf.x2.nxv4f32.nxv4f32 llvm.aarch64.sve.ucvtf.x2.nxv4f32.nxv4i32
      llvm.aarch64.sve.ucvtf.x2.nxv4i32.nxv4f32 llvm.aarch64.sve.ucvtf.x2.nxv4i32.nxv4i32 llvm.aarch64.sve.ucvtf.x4.nxv4f32.nxv4f32
      llvm.aarch64.sve.ucvtf.x4.nxv4f32.nxv4i32 llvm.aarch64.sve.ucvtf.x4.nxv4i32.nxv4f32 llvm.aarch64.sve.ucvtf.x4.nxv4i32.nxv4i32
      llvm.aarch64.sve.udiv.nxv4i32 llvm.aarch64.sve.udiv.u.nxv4i32 llvm.aarch64.sve.udivr.nxv4i32
      llvm.aarch64.sve.udot.lane.nxv4i32 llvm.aarch64.sve.udot.nxv4i32 llvm.aarch64.sve.umax.nxv4i32
      llvm.aarch64.sve.umax.single.x2.nxv4f32 llvm.aarch64.sve.umax.single.x2.nxv4i32 llvm.aarch64.sve.umax.single.x4.nxv4f32
      llvm.aarch64.sve.umax.single.x4.nxv4i32 llvm.aarch64.sve.umax.u.nxv4i32 llvm.aarch64.sve.umax.x2.nxv4f32
      llvm.aarch64.sve.umax.x2.nxv4i32 llvm.aarch64.sve.umax.x4.nxv4f32 llvm.aarch64.sve.umax.x4.nxv4i32
      llvm.aarch64.sve.umaxv.nxv4i32 llvm.aarch64.sve.umin.nxv4i32 llvm.aarch64.sve.umin.single.x2.nxv4f32
      llvm.aarch64.sve.umin.single.x2.nxv4i32 llvm.aarch64.sve.umin.single.x4.nxv4f32 llvm.aarch64.sve.umin.single.x4.nxv4i32
      llvm.aarch64.sve.umin.u.nxv4i32 llvm.aarch64.sve.umin.x2.nxv4f32 llvm.aarch64.sve.umin.x2.nxv4i32
      llvm.aarch64.sve.umin.x4.nxv4f32 llvm.aarch64.sve.umin.x4.nxv4i32 llvm.aarch64.sve.uminv.nxv4i32
      llvm.aarch64.sve.umulh.nxv4i32 llvm.aarch64.sve.umulh.u.nxv4i32 llvm.aarch64.sve.uqadd.x.nxv4i32 llvm.aarch64.sve.uqdecb.n32
      llvm.aarch64.sve.uqdecb.n64 llvm.aarch64.sve.uqdecd.n32 llvm.aarch64.sve.uqdecd.n64 llvm.aarch64.sve.uqdech.n32
      llvm.aarch64.sve.uqdech.n64 llvm.aarch64.sve.uqdecp.nxv4i32 llvm.aarch64.sve.uqdecw.n32 llvm.aarch64.sve.uqdecw.n64
      llvm.aarch64.sve.uqdecw.nxv4i32 llvm.aarch64.sve.uqincb.n32 llvm.aarch64.sve.uqincb.n64 llvm.aarch64.sve.uqincd.n32
      llvm.aarch64.sve.uqincd.n64 llvm.aarch64.sve.uqinch.n32 llvm.aarch64.sve.uqinch.n64 llvm.aarch64.sve.uqincp.nxv4i32
      llvm.aarch64.sve.uqincw.n32 llvm.aarch64.sve.uqincw.n64 llvm.aarch64.sve.uqincw.nxv4i32 llvm.aarch64.sve.uqsub.u.nxv4i32
      llvm.aarch64.sve.uqsub.x.nxv4i32 llvm.aarch64.sve.urshl.single.x2.nxv4f32 llvm.aarch64.sve.urshl.single.x2.nxv4i32
      llvm.aarch64.sve.urshl.single.x4.nxv4f32 llvm.aarch64.sve.urshl.single.x4.nxv4i32 llvm.aarch64.sve.urshl.x2.nxv4i32
      llvm.aarch64.sve.urshl.x4.nxv4f32 llvm.aarch64.sve.urshl.x4.nxv4i32 llvm.aarch64.sve.uunpk.x2.nxv4i32
      llvm.aarch64.sve.uunpk.x4.nxv4f32 llvm.aarch64.sve.uunpk.x4.nxv4i32 llvm.aarch64.sve.uunpkhi.nxv4i32
      llvm.aarch64.sve.uunpklo.nxv4i32 llvm.aarch64.sve.uxtb.nxv4i32 llvm.aarch64.sve.uxth.nxv4i32 llvm.aarch64.sve.uzp.x2.nxv4f32
      llvm.aarch64.sve.uzp.x2.nxv4i32 llvm.aarch64.sve.uzp.x4.nxv4f32 llvm.aarch64.sve.uzp.x4.nxv4i32 llvm.aarch64.sve.uzp1.b16
      llvm.aarch64.sve.uzp1.b32 llvm.aarch64.sve.uzp1.b64 llvm.aarch64.sve.uzp1.nxv4f32 llvm.aarch64.sve.uzp1.nxv4i32
      llvm.aarch64.sve.uzp2.b16 llvm.aarch64.sve.uzp2.b32 llvm.aarch64.sve.uzp2.b64 llvm.aarch64.sve.uzp2.nxv4f32
      llvm.aarch64.sve.uzp2.nxv4i32 llvm.aarch64.sve.uzpq.x2.nxv4f32 llvm.aarch64.sve.uzpq.x2.nxv4i32
      llvm.aarch64.sve.uzpq.x4.nxv4f32 llvm.aarch64.sve.uzpq.x4.nxv4i32 llvm.aarch64.sve.wrffr llvm.aarch64.sve.zip.x2.nxv4f32
      llvm.aarch64.sve.zip.x2.nxv4i32 llvm.aarch64.sve.zip.x4.nxv4f32 llvm.aarch64.sve.zip.x4.nxv4i32 llvm.aarch64.sve.zip1.b16
      llvm.aarch64.sve.zip1.b32 llvm.aarch64.sve.zip1.b64 llvm.aarch64.sve.zip1.nxv4f32 llvm.aarch64.sve.zip1.nxv4i32
      llvm.aarch64.sve.zip2.b16 llvm.aarch64.sve.zip2.b32 llvm.aarch64.sve.zip2.b64 llvm.aarch64.sve.zip2.nxv4f32
      llvm.aarch64.sve.zip2.nxv4i32 llvm.aarch64.sve.zipq.x2.nxv4f32 llvm.aarch64.sve.zipq.x2.nxv4i32
      llvm.aarch64.sve.zipq.x4.nxv4f32 llvm.aarch64.sve.zipq.x4.nxv4i32 llvm.ldexp.bf16.i32
    features: sve
  - of: llvm.aarch64.sve.aesd llvm.aarch64.sve.aese llvm.aarch64.sve.aesimc llvm.aarch64.sve.aesmc
    features: sve sve-aes
  - of: llvm.aarch64.sve.bdep.x.nxv4i32 llvm.aarch64.sve.bext.x.nxv4i32 llvm.aarch64.sve.bgrp.x.nxv4i32
    features: sve sve-bitperm
  - of: llvm.aarch64.sve.rax1
    features: sve sve-sha3
  - of: llvm.aarch64.sve.sm4e llvm.aarch64.sve.sm4ekey
    features: sve sve-sm4
  - of: llvm.aarch64.sve.histcnt.nxv4i32 llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4f32.nxv4i32
      llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4i32.nxv4i32 llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4f32
      llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4i32
    features: sve2
  - of: llvm.aarch64.sve.ld1.pn.x2.nxv4f32 llvm.aarch64.sve.ld1.pn.x2.nxv4i32 llvm.aarch64.sve.ld1.pn.x4.nxv4f32
      llvm.aarch64.sve.ld1.pn.x4.nxv4i32 llvm.aarch64.sve.ld1q.gather.index.nxv4f32 llvm.aarch64.sve.ld1q.gather.index.nxv4i32
      llvm.aarch64.sve.ld1q.gather.vector.offset.nxv4f32 llvm.aarch64.sve.ld1q.gather.vector.offset.nxv4i32
      llvm.aarch64.sve.ldnt1.pn.x2.nxv4f32 llvm.aarch64.sve.ldnt1.pn.x2.nxv4i32 llvm.aarch64.sve.ldnt1.pn.x4.nxv4f32
      llvm.aarch64.sve.ldnt1.pn.x4.nxv4i32
    features: sve2p1
  - of: llvm.aarch64.sve.bfmlslb llvm.aarch64.sve.bfmlslb.lane llvm.aarch64.sve.bfmlslt llvm.aarch64.sve.bfmlslt.lane
      llvm.aarch64.sve.cntp.c16 llvm.aarch64.sve.cntp.c32 llvm.aarch64.sve.cntp.c64 llvm.aarch64.sve.cntp.c8
      llvm.aarch64.sve.dup.laneq.nxv4f32 llvm.aarch64.sve.dup.laneq.nxv4i32 llvm.aarch64.sve.extq.nxv4f32
      llvm.aarch64.sve.extq.nxv4i32 llvm.aarch64.sve.fclamp.nxv4f32 llvm.aarch64.sve.fdot.lane.x2.nxv4f32
      llvm.aarch64.sve.fdot.x2.nxv4f32 llvm.aarch64.sve.sdot.lane.x2.nxv4i32 llvm.aarch64.sve.sdot.x2.nxv4i32
      llvm.aarch64.sve.sqcvtn.x2.nxv4i32 llvm.aarch64.sve.sqcvtun.x2.nxv4i32 llvm.aarch64.sve.sqrshrn.x2.nxv4i32
      llvm.aarch64.sve.sqrshrun.x2.nxv4i32 llvm.aarch64.sve.st1.pn.x2.nxv4f32 llvm.aarch64.sve.st1.pn.x2.nxv4i32
      llvm.aarch64.sve.st1.pn.x4.nxv4f32 llvm.aarch64.sve.st1.pn.x4.nxv4i32 llvm.aarch64.sve.st1q.scatter.index.nxv4f32
      llvm.aarch64.sve.st1q.scatter.index.nxv4i32 llvm.aarch64.sve.st1q.scatter.vector.offset.nxv4f32
      llvm.aarch64.sve.st1q.scatter.vector.offset.nxv4i32 llvm.aarch64.sve.stnt1.pn.x2.nxv4f32 llvm.aarch64.sve.stnt1.pn.x2.nxv4i32
      llvm.aarch64.sve.stnt1.pn.x4.nxv4f32 llvm.aarch64.sve.stnt1.pn.x4.nxv4i32 llvm.aarch64.sve.tblq.nxv4f32
      llvm.aarch64.sve.tblq.nxv4i32 llvm.aarch64.sve.tbxq.nxv4f32 llvm.aarch64.sve.tbxq.nxv4i32
      llvm.aarch64.sve.udot.lane.x2.nxv4i32 llvm.aarch64.sve.udot.x2.nxv4i32 llvm.aarch64.sve.uqcvtn.x2.nxv4i32
      llvm.aarch64.sve.uqrshrn.x2.nxv4i32 llvm.aarch64.sve.uzpq1.nxv4f32 llvm.aarch64.sve.uzpq1.nxv4i32
      llvm.aarch64.sve.uzpq2.nxv4f32 llvm.aarch64.sve.uzpq2.nxv4i32 llvm.aarch64.sve.whilege.c16 llvm.aarch64.sve.whilege.c32
      llvm.aarch64.sve.whilege.c64 llvm.aarch64.sve.whilege.c8 llvm.aarch64.sve.whilegt.c16 llvm.aarch64.sve.whilegt.c32
      llvm.aarch64.sve.whilegt.c64 llvm.aarch64.sve.whilegt.c8 llvm.aarch64.sve.whilehi.c16 llvm.aarch64.sve.whilehi.c32
      llvm.aarch64.sve.whilehi.c64 llvm.aarch64.sve.whilehi.c8 llvm.aarch64.sve.whilehs.c16 llvm.aarch64.sve.whilehs.c32
      llvm.aarch64.sve.whilehs.c64 llvm.aarch64.sve.whilehs.c8 llvm.aarch64.sve.whilele.c16 llvm.aarch64.sve.whilele.c32
      llvm.aarch64.sve.whilele.c64 llvm.aarch64.sve.whilele.c8 llvm.aarch64.sve.whilelo.c16 llvm.aarch64.sve.whilelo.c32
      llvm.aarch64.sve.whilelo.c64 llvm.aarch64.sve.whilelo.c8 llvm.aarch64.sve.whilels.c16 llvm.aarch64.sve.whilels.c32
      llvm.aarch64.sve.whilels.c64 llvm.aarch64.sve.whilels.c8 llvm.aarch64.sve.whilelt.c16 llvm.aarch64.sve.whilelt.c32
      llvm.aarch64.sve.whilelt.c64 llvm.aarch64.sve.whilelt.c8 llvm.aarch64.sve.zipq1.nxv4f32 llvm.aarch64.sve.zipq1.nxv4i32
      llvm.aarch64.sve.zipq2.nxv4f32 llvm.aarch64.sve.zipq2.nxv4i32
    features: sve2p1|sme2
  - of: llvm.aarch64.sve.pmov.to.vector.lane.merging.nxv4i32 llvm.aarch64.sve.pmov.to.vector.lane.zeroing.nxv4i32
      llvm.aarch64.sve.ptrue.c16 llvm.aarch64.sve.ptrue.c32 llvm.aarch64.sve.ptrue.c64 llvm.aarch64.sve.ptrue.c8
    features: sve2p1|sme2p1
  - of: llvm.aarch64.sve.expand.nxv4f32 llvm.aarch64.sve.expand.nxv4i32 llvm.aarch64.sve.fcvtnt.z.bf16f32
      llvm.aarch64.sve.fcvtnt.z.f16f32 llvm.aarch64.sve.fcvtnt.z.f32f64 llvm.aarch64.sve.fcvtxnt.z.f32f64
      llvm.aarch64.sve.frint32x.nxv4f32 llvm.aarch64.sve.frint32z.nxv4f32 llvm.aarch64.sve.frint64x.nxv4f32
      llvm.aarch64.sve.frint64z.nxv4f32
    features: sve2p2|sme2p2
  - of: llvm.aarch64.sve.adclb.nxv4i32 llvm.aarch64.sve.adclt.nxv4i32 llvm.aarch64.sve.addhnb.nxv4i32
      llvm.aarch64.sve.addhnt.nxv4i32 llvm.aarch64.sve.addp.nxv4i32 llvm.aarch64.sve.bcax.nxv4i32 llvm.aarch64.sve.cadd.x.nxv4i32
      llvm.aarch64.sve.cdot.lane.nxv4i32 llvm.aarch64.sve.cdot.nxv4i32 llvm.aarch64.sve.cmla.lane.x.nxv4i32
      llvm.aarch64.sve.cmla.x.nxv4i32 llvm.aarch64.sve.eor3.nxv4i32 llvm.aarch64.sve.eorbt.nxv4i32 llvm.aarch64.sve.eortb.nxv4i32
      llvm.aarch64.sve.faddp.nxv4f32 llvm.aarch64.sve.fcvtlt.f32f16 llvm.aarch64.sve.fcvtlt.f64f32 llvm.aarch64.sve.fcvtnt.f16f32
      llvm.aarch64.sve.fcvtnt.f32f64 llvm.aarch64.sve.fcvtx.f32f64 llvm.aarch64.sve.fcvtxnt.f32f64 llvm.aarch64.sve.flogb.nxv4f32
      llvm.aarch64.sve.fmaxnmp.nxv4f32 llvm.aarch64.sve.fmaxp.nxv4f32 llvm.aarch64.sve.fminnmp.nxv4f32
      llvm.aarch64.sve.fminp.nxv4f32 llvm.aarch64.sve.fmlalb.lane.nxv4f32 llvm.aarch64.sve.fmlalb.nxv4f32
      llvm.aarch64.sve.fmlalt.lane.nxv4f32 llvm.aarch64.sve.fmlalt.nxv4f32 llvm.aarch64.sve.fmlslb.lane.nxv4f32
      llvm.aarch64.sve.fmlslb.nxv4f32 llvm.aarch64.sve.fmlslt.lane.nxv4f32 llvm.aarch64.sve.fmlslt.nxv4f32
      llvm.aarch64.sve.mla.lane.nxv4i32 llvm.aarch64.sve.mls.lane.nxv4i32 llvm.aarch64.sve.mul.lane.nxv4i32
      llvm.aarch64.sve.pmullb.pair.nxv4i32 llvm.aarch64.sve.pmullt.pair.nxv4i32 llvm.aarch64.sve.raddhnb.nxv4i32
      llvm.aarch64.sve.raddhnt.nxv4i32 llvm.aarch64.sve.rshrnb.nxv4i32 llvm.aarch64.sve.rshrnt.nxv4i32
      llvm.aarch64.sve.rsubhnb.nxv4i32 llvm.aarch64.sve.rsubhnt.nxv4i32 llvm.aarch64.sve.saba.nxv4i32
      llvm.aarch64.sve.sabalb.nxv4i32 llvm.aarch64.sve.sabalt.nxv4i32 llvm.aarch64.sve.sabdlb.nxv4i32
      llvm.aarch64.sve.sabdlt.nxv4i32 llvm.aarch64.sve.sadalp.nxv4i32 llvm.aarch64.sve.saddlb.nxv4i32
      llvm.aarch64.sve.saddlbt.nxv4i32 llvm.aarch64.sve.saddlt.nxv4i32 llvm.aarch64.sve.saddwb.nxv4i32
      llvm.aarch64.sve.saddwt.nxv4i32 llvm.aarch64.sve.sbclb.nxv4i32 llvm.aarch64.sve.sbclt.nxv4i32
      llvm.aarch64.sve.sclamp.single.x2.nxv4f32 llvm.aarch64.sve.shadd.nxv4i32 llvm.aarch64.sve.shrnb.nxv4i32
      llvm.aarch64.sve.shrnt.nxv4i32 llvm.aarch64.sve.shsub.nxv4i32 llvm.aarch64.sve.shsub.u.nxv4i32
      llvm.aarch64.sve.shsubr.nxv4i32 llvm.aarch64.sve.sli.nxv4i32 llvm.aarch64.sve.smaxp.nxv4i32 llvm.aarch64.sve.sminp.nxv4i32
      llvm.aarch64.sve.smlalb.lane.nxv4i32 llvm.aarch64.sve.smlalb.nxv4i32 llvm.aarch64.sve.smlalt.lane.nxv4i32
      llvm.aarch64.sve.smlalt.nxv4i32 llvm.aarch64.sve.smlslb.lane.nxv4i32 llvm.aarch64.sve.smlslb.nxv4i32
      llvm.aarch64.sve.smlslt.lane.nxv4i32 llvm.aarch64.sve.smlslt.nxv4i32 llvm.aarch64.sve.smullb.lane.nxv4i32
      llvm.aarch64.sve.smullb.nxv4i32 llvm.aarch64.sve.smullt.lane.nxv4i32 llvm.aarch64.sve.smullt.nxv4i32
      llvm.aarch64.sve.sqabs.nxv4i32 llvm.aarch64.sve.sqadd.nxv4i32 llvm.aarch64.sve.sqcadd.x.nxv4i32
      llvm.aarch64.sve.sqdmlalb.lane.nxv4i32 llvm.aarch64.sve.sqdmlalb.nxv4i32 llvm.aarch64.sve.sqdmlalbt.nxv4i32
      llvm.aarch64.sve.sqdmlalt.lane.nxv4i32 llvm.aarch64.sve.sqdmlalt.nxv4i32 llvm.aarch64.sve.sqdmlslb.lane.nxv4i32
      llvm.aarch64.sve.sqdmlslb.nxv4i32 llvm.aarch64.sve.sqdmlslbt.nxv4i32 llvm.aarch64.sve.sqdmlslt.lane.nxv4i32
      llvm.aarch64.sve.sqdmlslt.nxv4i32 llvm.aarch64.sve.sqdmulh.lane.nxv4i32 llvm.aarch64.sve.sqdmulh.nxv4i32
      llvm.aarch64.sve.sqdmulh.single.vgx2.nxv4f32 llvm.aarch64.sve.sqdmullb.lane.nxv4i32 llvm.aarch64.sve.sqdmullb.nxv4i32
      llvm.aarch64.sve.sqdmullt.lane.nxv4i32 llvm.aarch64.sve.sqdmullt.nxv4i32 llvm.aarch64.sve.sqneg.nxv4i32
      llvm.aarch64.sve.sqrdcmlah.lane.x.nxv4i32 llvm.aarch64.sve.sqrdcmlah.x.nxv4i32 llvm.aarch64.sve.sqrdmlah.lane.nxv4i32
      llvm.aarch64.sve.sqrdmlah.nxv4i32 llvm.aarch64.sve.sqrdmlsh.lane.nxv4i32 llvm.aarch64.sve.sqrdmlsh.nxv4i32
      llvm.aarch64.sve.sqrdmulh.lane.nxv4i32 llvm.aarch64.sve.sqrdmulh.nxv4i32 llvm.aarch64.sve.sqrshl.nxv4i32
      llvm.aarch64.sve.sqrshl.u.nxv4i32 llvm.aarch64.sve.sqrshrnb.nxv4i32 llvm.aarch64.sve.sqrshrnt.nxv4i32
      llvm.aarch64.sve.sqrshrunb.nxv4i32 llvm.aarch64.sve.sqrshrunt.nxv4i32 llvm.aarch64.sve.sqshl.nxv4i32
      llvm.aarch64.sve.sqshl.u.nxv4i32 llvm.aarch64.sve.sqshlu.nxv4i32 llvm.aarch64.sve.sqshrnb.nxv4i32
      llvm.aarch64.sve.sqshrnt.nxv4i32 llvm.aarch64.sve.sqshrunb.nxv4i32 llvm.aarch64.sve.sqshrunt.nxv4i32
      llvm.aarch64.sve.sqsub.nxv4i32 llvm.aarch64.sve.sqsubr.nxv4i32 llvm.aarch64.sve.sqxtnb.nxv4i32
      llvm.aarch64.sve.sqxtnt.nxv4i32 llvm.aarch64.sve.sqxtunb.nxv4i32 llvm.aarch64.sve.sqxtunt.nxv4i32
      llvm.aarch64.sve.srhadd.nxv4i32 llvm.aarch64.sve.sri.nxv4i32 llvm.aarch64.sve.srshl.nxv4i32 llvm.aarch64.sve.srshl.u.nxv4i32
      llvm.aarch64.sve.srshr.nxv4i32 llvm.aarch64.sve.srsra.nxv4i32 llvm.aarch64.sve.sshllb.nxv4i32 llvm.aarch64.sve.sshllt.nxv4i32
      llvm.aarch64.sve.ssra.nxv4i32 llvm.aarch64.sve.ssublb.nxv4i32 llvm.aarch64.sve.ssublbt.nxv4i32
      llvm.aarch64.sve.ssublt.nxv4i32 llvm.aarch64.sve.ssubltb.nxv4i32 llvm.aarch64.sve.ssubwb.nxv4i32
      llvm.aarch64.sve.ssubwt.nxv4i32 llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4f32.nxv4i32
      llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4i32.nxv4i32 llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4f32
      llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4i32 llvm.aarch64.sve.subhnb.nxv4i32 llvm.aarch64.sve.subhnt.nxv4i32
      llvm.aarch64.sve.suqadd.nxv4i32 llvm.aarch64.sve.tbl2.nxv4f32 llvm.aarch64.sve.tbl2.nxv4i32 llvm.aarch64.sve.tbx.nxv4f32
      llvm.aarch64.sve.tbx.nxv4i32 llvm.aarch64.sve.uaba.nxv4i32 llvm.aarch64.sve.uabalb.nxv4i32 llvm.aarch64.sve.uabalt.nxv4i32
      llvm.aarch64.sve.uabdlb.nxv4i32 llvm.aarch64.sve.uabdlt.nxv4i32 llvm.aarch64.sve.uadalp.nxv4i32
      llvm.aarch64.sve.uaddlb.nxv4i32 llvm.aarch64.sve.uaddlt.nxv4i32 llvm.aarch64.sve.uaddwb.nxv4i32
      llvm.aarch64.sve.uaddwt.nxv4i32 llvm.aarch64.sve.uhadd.nxv4i32 llvm.aarch64.sve.uhsub.nxv4i32
      llvm.aarch64.sve.uhsub.u.nxv4i32 llvm.aarch64.sve.uhsubr.nxv4i32 llvm.aarch64.sve.umaxp.nxv4i32
      llvm.aarch64.sve.uminp.nxv4i32 llvm.aarch64.sve.umlalb.lane.nxv4i32 llvm.aarch64.sve.umlalb.nxv4i32
      llvm.aarch64.sve.umlalt.lane.nxv4i32 llvm.aarch64.sve.umlalt.nxv4i32 llvm.aarch64.sve.umlslb.lane.nxv4i32
      llvm.aarch64.sve.umlslb.nxv4i32 llvm.aarch64.sve.umlslt.lane.nxv4i32 llvm.aarch64.sve.umlslt.nxv4i32
      llvm.aarch64.sve.umullb.lane.nxv4i32 llvm.aarch64.sve.umullb.nxv4i32 llvm.aarch64.sve.umullt.lane.nxv4i32
      llvm.aarch64.sve.umullt.nxv4i32 llvm.aarch64.sve.uqadd.nxv4i32 llvm.aarch64.sve.uqrshl.nxv4i32
      llvm.aarch64.sve.uqrshl.u.nxv4i32 llvm.aarch64.sve.uqrshrnb.nxv4i32 llvm.aarch64.sve.uqrshrnt.nxv4i32
      llvm.aarch64.sve.uqshl.nxv4i32 llvm.aarch64.sve.uqshl.u.nxv4i32 llvm.aarch64.sve.uqshrnb.nxv4i32
      llvm.aarch64.sve.uqshrnt.nxv4i32 llvm.aarch64.sve.uqsub.nxv4i32 llvm.aarch64.sve.uqsubr.nxv4i32
      llvm.aarch64.sve.uqxtnb.nxv4i32 llvm.aarch64.sve.uqxtnt.nxv4i32 llvm.aarch64.sve.urecpe.nxv4i32
      llvm.aarch64.sve.urhadd.nxv4i32 llvm.aarch64.sve.urshl.nxv4i32 llvm.aarch64.sve.urshl.u.nxv4i32
      llvm.aarch64.sve.urshl.x2.nxv4f32 llvm.aarch64.sve.urshr.nxv4i32 llvm.aarch64.sve.ursqrte.nxv4i32
      llvm.aarch64.sve.ursra.nxv4i32 llvm.aarch64.sve.ushllb.nxv4i32 llvm.aarch64.sve.ushllt.nxv4i32
      llvm.aarch64.sve.usqadd.nxv4i32 llvm.aarch64.sve.usra.nxv4i32 llvm.aarch64.sve.usublb.nxv4i32 llvm.aarch64.sve.usublt.nxv4i32
      llvm.aarch64.sve.usubwb.nxv4i32 llvm.aarch64.sve.usubwt.nxv4i32 llvm.aarch64.sve.xar.nxv4i32
    features: sve2|sme
