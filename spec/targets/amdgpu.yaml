# Written by gen/survey; docs/spec.md describes the notation.
release: 22
features:
  1024-addressable-vgprs: ""
  16-bit-insts: ""
  45-bit-num-records-buffer-resource: ""
  64-bit-literals: ""
  DumpCode: ""
  a16: ""
  add-min-max-insts: ""
  add-no-carry-insts: ""
  add-sub-u64-insts: ""
  addressablelocalmemorysize163840: ""
  addressablelocalmemorysize32768: ""
  addressablelocalmemorysize327680: ""
  addressablelocalmemorysize65536: ""
  agent-scope-fine-grained-remote-memory-atomics: ""
  allocate1_5xvgprs: ""
  aperture-regs: ""
  architected-flat-scratch: ""
  architected-sgprs: ""
  ashr-pk-insts: ""
  assembler-permissive-wavesize: ""
  atomic-buffer-global-pk-add-f16-insts: flat-global-insts
  atomic-buffer-global-pk-add-f16-no-rtn-insts: flat-global-insts
  atomic-buffer-pk-add-bf16-inst: ""
  atomic-csub-no-rtn-insts: ""
  atomic-ds-pk-add-16-insts: ""
  atomic-fadd-no-rtn-insts: flat-global-insts
  atomic-fadd-rtn-insts: flat-global-insts
  atomic-flat-pk-add-16-insts: ""
  atomic-fmin-fmax-flat-f32: flat-address-space
  atomic-fmin-fmax-flat-f64: flat-address-space
  atomic-fmin-fmax-global-f32: ""
  atomic-fmin-fmax-global-f64: ""
  atomic-global-pk-add-bf16-inst: flat-global-insts
  auto-waitcnt-before-barrier: ""
  back-off-barrier: ""
  bf16-cvt-insts: ""
  bf16-pk-insts: ""
  bf16-trans-insts: ""
  bf8-cvt-scale-insts: ""
  bitop3-insts: ""
  block-vgpr-csr: ""
  bvh-dual-bvh-8-insts: ""
  ci-insts: ""
  clusters: ""
  cube-insts: ""
  cumode: ""
  cvt-fp8-vop1-bug: fp8-conversion-insts
  cvt-norm-insts: ""
  cvt-pk-f16-f32-inst: ""
  cvt-pknorm-vop2-insts: ""
  cvt-pknorm-vop3-insts: ""
  d16-write-vgpr32: ""
  default-component-broadcast: ""
  default-component-zero: ""
  dl-insts: ""
  dot1-insts: ""
  dot10-insts: ""
  dot11-insts: ""
  dot12-insts: ""
  dot13-insts: ""
  dot2-insts: ""
  dot3-insts: ""
  dot4-insts: ""
  dot5-insts: ""
  dot6-insts: ""
  dot7-insts: ""
  dot8-insts: ""
  dot9-insts: ""
  dpp: ""
  dpp-64bit: ""
  dpp-src1-sgpr: ""
  dpp8: ""
  ds-src2-insts: ""
  dumpcode: ""
  emulated-system-scope-atomics: ""
  enable-ds128: ""
  enable-flat-scratch: ""
  enable-prt-strict-null: ""
  extended-image-insts: ""
  f16bf16-to-fp6bf6-cvt-scale-insts: ""
  f32-to-f16bf16-cvt-sr-insts: ""
  fast-denormal-f32: ""
  fast-fmaf: ""
  flat-address-space: ""
  flat-atomic-fadd-f32-inst: flat-address-space
  flat-buffer-global-fadd-f64-inst: ""
  flat-for-global: ""
  flat-global-insts: flat-address-space
  flat-gvs-mode: flat-address-space
  flat-inst-offsets: ""
  flat-scratch-insts: flat-address-space
  flat-segment-offset-bug: ""
  fma-mix-bf16-insts: ""
  fma-mix-insts: ""
  fmacf64-inst: ""
  fmaf: ""
  fp4-cvt-scale-insts: ""
  fp64: ""
  fp6bf6-cvt-scale-insts: ""
  fp8-conversion-insts: ""
  fp8-cvt-scale-insts: ""
  fp8-insts: ""
  fp8e5m3-insts: ""
  full-rate-64-ops: ""
  g16: ""
  gcn3-encoding: ""
  gds: ""
  get-wave-id-inst: ""
  gfx10: 16-bit-insts a16 add-no-carry-insts addressablelocalmemorysize65536 aperture-regs atomic-fmin-fmax-flat-f32
      atomic-fmin-fmax-flat-f64 atomic-fmin-fmax-global-f32 atomic-fmin-fmax-global-f64 ci-insts cube-insts cvt-norm-insts
      cvt-pknorm-vop2-insts cvt-pknorm-vop3-insts default-component-zero dpp dpp8 extended-image-insts fast-denormal-f32 fast-fmaf
      flat-address-space flat-global-insts flat-inst-offsets flat-scratch-insts fma-mix-insts fp64 g16 gds gfx10-insts gfx8-insts
      gfx9-insts gws image-insts int-clamp-insts inv-2pi-inline-imm lerp-inst max-hard-clause-length-63 mimg-r128 movrel
      no-data-dep-hazard no-sdst-cmpx pk-fmac-f16-inst qsad-insts s-memrealtime s-memtime-inst sad-insts sdwa sdwa-omod sdwa-scalar
      sdwa-sdst unaligned-buffer-access unaligned-ds-access unaligned-scratch-access vmem-to-lds-load-insts
      vmem-write-vgpr-in-order vop3-literal vop3p vscnt
  gfx10-3-insts: ""
  gfx10-insts: ""
  gfx10_a-encoding: ""
  gfx10_b-encoding: ""
  gfx11: 16-bit-insts a16 add-no-carry-insts addressablelocalmemorysize65536 aperture-regs atomic-fmin-fmax-flat-f32
      atomic-fmin-fmax-global-f32 ci-insts cube-insts cvt-norm-insts cvt-pknorm-vop2-insts cvt-pknorm-vop3-insts
      default-component-zero dpp dpp8 extended-image-insts fast-denormal-f32 fast-fmaf flat-address-space flat-global-insts
      flat-inst-offsets flat-scratch-insts fma-mix-insts fp64 g16 gds gfx10-3-insts gfx10-insts gfx10_a-encoding gfx10_b-encoding
      gfx11-insts gfx8-insts gfx9-insts gws int-clamp-insts inv-2pi-inline-imm lerp-inst max-hard-clause-length-32 mimg-r128 movrel
      no-data-dep-hazard no-sdst-cmpx pk-fmac-f16-inst qsad-insts sad-insts true16 unaligned-buffer-access unaligned-ds-access
      unaligned-scratch-access vmem-write-vgpr-in-order vop3-literal vop3p vopd vscnt
  gfx11-insts: ""
  gfx12: 16-bit-insts a16 add-no-carry-insts agent-scope-fine-grained-remote-memory-atomics aperture-regs atomic-fmin-fmax-flat-f32
      atomic-fmin-fmax-global-f32 ci-insts default-component-broadcast dpp dpp8 fast-denormal-f32 fast-fmaf flat-address-space
      flat-global-insts flat-inst-offsets flat-scratch-insts fma-mix-insts fp64 g16 gfx10-3-insts gfx10-insts gfx10_a-encoding
      gfx10_b-encoding gfx11-insts gfx12-insts gfx8-insts gfx9-insts ieee-minimum-maximum-insts int-clamp-insts inv-2pi-inline-imm
      max-hard-clause-length-32 mimg-r128 minimum3-maximum3-f16 minimum3-maximum3-f32 movrel no-data-dep-hazard no-sdst-cmpx
      pk-fmac-f16-inst true16 unaligned-buffer-access unaligned-ds-access unaligned-scratch-access vop3-literal vop3p vopd vscnt
  gfx12-insts: ""
  gfx1250-insts: ""
  gfx7-gfx8-gfx9-insts: ""
  gfx8-insts: ""
  gfx9: 16-bit-insts a16 add-no-carry-insts aperture-regs ci-insts cube-insts cvt-norm-insts cvt-pknorm-vop2-insts
      cvt-pknorm-vop3-insts default-component-zero dpp fast-denormal-f32 fast-fmaf flat-address-space flat-global-insts
      flat-inst-offsets flat-scratch-insts fp64 gcn3-encoding gfx7-gfx8-gfx9-insts gfx8-insts gfx9-insts gws int-clamp-insts
      inv-2pi-inline-imm lerp-inst negative-scratch-offset-bug qsad-insts r128-a16 s-memrealtime s-memtime-inst sad-insts
      scalar-atomics scalar-flat-scratch-insts scalar-stores sdwa sdwa-omod sdwa-scalar sdwa-sdst unaligned-buffer-access
      unaligned-ds-access unaligned-scratch-access vgpr-index-mode vmem-to-lds-load-insts vmem-write-vgpr-in-order vop3p
      wavefrontsize64 xnack-support
  gfx9-insts: ""
  gfx90a-insts: ""
  gfx940-insts: ""
  gfx950-insts: ashr-pk-insts bf8-cvt-scale-insts cvt-pk-f16-f32-inst f16bf16-to-fp6bf6-cvt-scale-insts f32-to-f16bf16-cvt-sr-insts
      fp4-cvt-scale-insts fp6bf6-cvt-scale-insts fp8-cvt-scale-insts minimum3-maximum3-f32 minimum3-maximum3-pkf16 permlane16-swap
      permlane32-swap
  globally-addressable-scratch: ""
  gws: ""
  half-rate-64-ops: ""
  ieee-minimum-maximum-insts: ""
  image-gather4-d16-bug: ""
  image-insts: ""
  image-store-d16-bug: ""
  inst-fwd-prefetch-bug: ""
  int-clamp-insts: ""
  inv-2pi-inline-imm: ""
  kernarg-preload: ""
  lds-barrier-arrive-atomic: ""
  lds-branch-vmem-war-hazard: ""
  lds-misaligned-bug: ""
  ldsbankcount16: ""
  ldsbankcount32: ""
  lerp-inst: ""
  load-store-opt: ""
  lshl-add-u64-inst: ""
  mad-intra-fwd-bug: ""
  mad-mac-f32-insts: ""
  mad-mix-insts: ""
  mad-u32-inst: ""
  mai-insts: ""
  max-hard-clause-length-32: ""
  max-hard-clause-length-63: ""
  max-private-element-size-16: ""
  max-private-element-size-4: ""
  max-private-element-size-8: ""
  mcast-load-insts: ""
  memory-atomic-fadd-f32-denormal-support: ""
  mfma-inline-literal-bug: ""
  mimg-r128: ""
  min3-max3-pkf16: ""
  minimum3-maximum3-f16: ""
  minimum3-maximum3-f32: ""
  minimum3-maximum3-pkf16: ""
  movrel: ""
  msaa-load-dst-sel-bug: ""
  negative-scratch-offset-bug: ""
  negative-unaligned-scratch-offset-bug: ""
  no-data-dep-hazard: ""
  no-sdst-cmpx: ""
  nsa-clause-bug: ""
  nsa-encoding: ""
  nsa-to-vmem-bug: ""
  offset-3f-bug: ""
  packed-fp32-ops: ""
  packed-tid: ""
  partial-nsa-encoding: ""
  permlane16-swap: ""
  permlane32-swap: ""
  pk-add-min-max-insts: ""
  pk-fmac-f16-inst: ""
  point-sample-accel: ""
  precise-memory: ""
  priv-enabled-trap2-nop-bug: ""
  prng-inst: ""
  promote-alloca: ""
  pseudo-scalar-trans: ""
  qsad-insts: ""
  r128-a16: ""
  real-true16: ""
  relaxed-buffer-oob-mode: ""
  required-export-priority: ""
  requires-cov6: ""
  restricted-soffset: ""
  s-memrealtime: ""
  s-memtime-inst: ""
  s-wakeup-barrier-inst: ""
  sad-insts: ""
  safe-cu-prefetch: ""
  safe-smem-prefetch: ""
  salu-float: ""
  scalar-atomics: ""
  scalar-dwordx3-loads: ""
  scalar-flat-scratch-insts: ""
  scalar-stores: ""
  sdwa: ""
  sdwa-mav: ""
  sdwa-omod: ""
  sdwa-out-mods-vopc: ""
  sdwa-scalar: ""
  sdwa-sdst: ""
  sea-islands: addressablelocalmemorysize65536 atomic-fmin-fmax-flat-f32 atomic-fmin-fmax-flat-f64 atomic-fmin-fmax-global-f32
      atomic-fmin-fmax-global-f64 ci-insts cube-insts cvt-pknorm-vop2-insts default-component-zero ds-src2-insts
      extended-image-insts flat-address-space fp64 gds gfx7-gfx8-gfx9-insts gws image-insts lerp-inst mad-mac-f32-insts mimg-r128
      movrel qsad-insts s-memtime-inst sad-insts trig-reduced-range unaligned-buffer-access vmem-write-vgpr-in-order
      wavefrontsize64
  setprio-inc-wg-inst: ""
  setreg-vgpr-msb-fixup: ""
  sgpr-init-bug: ""
  shader-cycles-hi-lo-registers: ""
  shader-cycles-register: ""
  si-scheduler: ""
  smem-to-vector-write-hazard: ""
  southern-islands: addressablelocalmemorysize32768 atomic-fmin-fmax-global-f32 atomic-fmin-fmax-global-f64 cube-insts
      cvt-pknorm-vop2-insts default-component-zero ds-src2-insts extended-image-insts fp64 gds gws image-insts ldsbankcount32
      lerp-inst mad-mac-f32-insts mimg-r128 movrel s-memtime-inst sad-insts trig-reduced-range vmem-write-vgpr-in-order
      wavefrontsize64
  sramecc: ""
  sramecc-support: ""
  tanh-insts: ""
  tensor-cvt-lut-insts: ""
  tgsplit: ""
  transpose-load-f4f6-insts: ""
  trap-handler: ""
  trig-reduced-range: ""
  true16: ""
  unaligned-access-mode: ""
  unaligned-buffer-access: ""
  unaligned-ds-access: ""
  unaligned-scratch-access: ""
  unpacked-d16-vmem: ""
  unsafe-ds-offset-folding: ""
  user-sgpr-init16-bug: ""
  valu-trans-use-hazard: ""
  vcmpx-exec-war-hazard: ""
  vcmpx-permlane-hazard: ""
  vgpr-align2: ""
  vgpr-index-mode: ""
  vmem-pref-insts: ""
  vmem-to-lds-load-insts: ""
  vmem-to-scalar-write-hazard: ""
  vmem-write-vgpr-in-order: ""
  volcanic-islands: 16-bit-insts addressablelocalmemorysize65536 ci-insts cube-insts cvt-pknorm-vop2-insts default-component-zero
      dpp ds-src2-insts extended-image-insts fast-denormal-f32 flat-address-space fp64 gcn3-encoding gds gfx7-gfx8-gfx9-insts
      gfx8-insts gws image-insts int-clamp-insts inv-2pi-inline-imm lerp-inst mad-mac-f32-insts mimg-r128 movrel qsad-insts
      s-memrealtime s-memtime-inst sad-insts scalar-stores sdwa sdwa-mav sdwa-out-mods-vopc trig-reduced-range
      unaligned-buffer-access vgpr-index-mode vmem-write-vgpr-in-order wavefrontsize64
  vop3-literal: ""
  vop3p: ""
  vopd: ""
  vscnt: ""
  wait-xcnt: ""
  waits-before-system-scope-stores: ""
  wavefrontsize16: ""
  wavefrontsize32: ""
  wavefrontsize64: ""
  xf32-insts: ""
  xnack: ""
  xnack-support: ""
cpus:
  bonaire: ldsbankcount32 sea-islands
  carrizo: fast-fmaf half-rate-64-ops ldsbankcount32 unpacked-d16-vmem volcanic-islands xnack-support
  fiji: ldsbankcount32 unpacked-d16-vmem volcanic-islands
  hainan: ldsbankcount32 southern-islands
  hawaii: fast-fmaf half-rate-64-ops ldsbankcount32 sea-islands
  iceland: ldsbankcount32 sgpr-init-bug unpacked-d16-vmem volcanic-islands
  kabini: ldsbankcount16 sea-islands
  kaveri: ldsbankcount32 sea-islands
  mullins: ldsbankcount16 sea-islands
  oland: ldsbankcount32 southern-islands
  pitcairn: ldsbankcount32 southern-islands
  stoney: image-gather4-d16-bug image-store-d16-bug ldsbankcount16 volcanic-islands xnack-support
  tahiti: fast-fmaf half-rate-64-ops ldsbankcount32 southern-islands
  tonga: ldsbankcount32 sgpr-init-bug unpacked-d16-vmem volcanic-islands
  tongapro: ldsbankcount32 sgpr-init-bug unpacked-d16-vmem volcanic-islands
  verde: ldsbankcount32 southern-islands
  gfx9-4-generic: addressablelocalmemorysize65536 agent-scope-fine-grained-remote-memory-atomics architected-flat-scratch
      atomic-buffer-global-pk-add-f16-insts atomic-ds-pk-add-16-insts atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts
      atomic-flat-pk-add-16-insts atomic-fmin-fmax-flat-f64 atomic-fmin-fmax-global-f64 atomic-global-pk-add-bf16-inst
      back-off-barrier dl-insts dot1-insts dot10-insts dot2-insts dot3-insts dot4-insts dot5-insts dot6-insts dot7-insts dpp-64bit
      flat-atomic-fadd-f32-inst flat-buffer-global-fadd-f64-inst fma-mix-insts fmacf64-inst full-rate-64-ops gfx9 gfx90a-insts
      gfx940-insts kernarg-preload ldsbankcount32 lshl-add-u64-inst mai-insts memory-atomic-fadd-f32-denormal-support
      packed-fp32-ops packed-tid pk-fmac-f16-inst requires-cov6 sramecc-support vgpr-align2
  gfx9-generic: addressablelocalmemorysize65536 ds-src2-insts extended-image-insts gds gfx9 image-gather4-d16-bug image-insts
      ldsbankcount32 mad-mac-f32-insts requires-cov6
  gfx10-1-generic: back-off-barrier dl-insts ds-src2-insts flat-segment-offset-bug get-wave-id-inst gfx10 inst-fwd-prefetch-bug
      lds-branch-vmem-war-hazard lds-misaligned-bug ldsbankcount32 mad-mac-f32-insts negative-unaligned-scratch-offset-bug
      nsa-clause-bug nsa-encoding nsa-to-vmem-bug offset-3f-bug requires-cov6 scalar-atomics scalar-flat-scratch-insts
      scalar-stores smem-to-vector-write-hazard vcmpx-exec-war-hazard vcmpx-permlane-hazard vmem-to-scalar-write-hazard
      xnack-support
  gfx10-3-generic: back-off-barrier dl-insts dot1-insts dot10-insts dot2-insts dot5-insts dot6-insts dot7-insts gfx10 gfx10-3-insts
      gfx10_a-encoding gfx10_b-encoding ldsbankcount32 nsa-encoding requires-cov6 shader-cycles-register
  polaris10: ldsbankcount32 unpacked-d16-vmem volcanic-islands
  gfx11-generic: architected-flat-scratch atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts back-off-barrier d16-write-vgpr32 dl-insts
      dot10-insts dot12-insts dot5-insts dot7-insts dot8-insts dot9-insts flat-atomic-fadd-f32-inst gfx11 image-insts
      ldsbankcount32 mad-intra-fwd-bug memory-atomic-fadd-f32-denormal-support msaa-load-dst-sel-bug nsa-encoding packed-tid
      partial-nsa-encoding priv-enabled-trap2-nop-bug real-true16 required-export-priority requires-cov6 shader-cycles-register
      user-sgpr-init16-bug valu-trans-use-hazard vcmpx-permlane-hazard
  polaris11: ldsbankcount32 unpacked-d16-vmem volcanic-islands
  gfx12-generic: addressablelocalmemorysize65536 allocate1_5xvgprs architected-flat-scratch architected-sgprs
      atomic-buffer-global-pk-add-f16-insts atomic-buffer-pk-add-bf16-inst atomic-ds-pk-add-16-insts atomic-fadd-no-rtn-insts
      atomic-fadd-rtn-insts atomic-flat-pk-add-16-insts atomic-global-pk-add-bf16-inst back-off-barrier bvh-dual-bvh-8-insts
      cube-insts cvt-norm-insts cvt-pknorm-vop2-insts cvt-pknorm-vop3-insts d16-write-vgpr32 dl-insts dot10-insts dot11-insts
      dot12-insts dot7-insts dot8-insts dot9-insts dpp-src1-sgpr extended-image-insts flat-atomic-fadd-f32-inst
      fp8-conversion-insts gfx12 ieee-minimum-maximum-insts image-insts ldsbankcount32 lerp-inst max-hard-clause-length-32
      memory-atomic-fadd-f32-denormal-support nsa-encoding packed-tid partial-nsa-encoding pseudo-scalar-trans qsad-insts
      requires-cov6 restricted-soffset sad-insts salu-float scalar-dwordx3-loads shader-cycles-hi-lo-registers
      vcmpx-permlane-hazard waits-before-system-scope-stores
  gfx90a: addressablelocalmemorysize65536 atomic-buffer-global-pk-add-f16-insts atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts
      atomic-fmin-fmax-flat-f64 atomic-fmin-fmax-global-f64 back-off-barrier dl-insts dot1-insts dot10-insts dot2-insts dot3-insts
      dot4-insts dot5-insts dot6-insts dot7-insts dpp-64bit flat-buffer-global-fadd-f64-inst fma-mix-insts fmacf64-inst
      full-rate-64-ops gfx9 gfx90a-insts image-insts kernarg-preload ldsbankcount32 mad-mac-f32-insts mai-insts packed-fp32-ops
      packed-tid pk-fmac-f16-inst sramecc-support vgpr-align2
  gfx90c: addressablelocalmemorysize65536 ds-src2-insts extended-image-insts gds gfx9 image-gather4-d16-bug image-insts
      ldsbankcount32 mad-mac-f32-insts mad-mix-insts
  gfx600: fast-fmaf half-rate-64-ops ldsbankcount32 southern-islands
  gfx601: ldsbankcount32 southern-islands
  gfx602: ldsbankcount32 southern-islands
  gfx700: ldsbankcount32 sea-islands
  gfx701: fast-fmaf half-rate-64-ops ldsbankcount32 sea-islands
  gfx702: fast-fmaf ldsbankcount16 sea-islands
  gfx703: ldsbankcount16 sea-islands
  gfx704: ldsbankcount32 sea-islands
  gfx705: ldsbankcount16 sea-islands
  gfx801: fast-fmaf half-rate-64-ops ldsbankcount32 unpacked-d16-vmem volcanic-islands xnack-support
  gfx802: ldsbankcount32 sgpr-init-bug unpacked-d16-vmem volcanic-islands
  gfx803: ldsbankcount32 unpacked-d16-vmem volcanic-islands
  gfx805: ldsbankcount32 sgpr-init-bug unpacked-d16-vmem volcanic-islands
  gfx810: image-gather4-d16-bug image-store-d16-bug ldsbankcount16 volcanic-islands xnack-support
  gfx900: addressablelocalmemorysize65536 ds-src2-insts extended-image-insts gds gfx9 image-gather4-d16-bug image-insts
      ldsbankcount32 mad-mac-f32-insts mad-mix-insts
  gfx902: addressablelocalmemorysize65536 ds-src2-insts extended-image-insts gds gfx9 image-gather4-d16-bug image-insts
      ldsbankcount32 mad-mac-f32-insts mad-mix-insts
  gfx904: addressablelocalmemorysize65536 ds-src2-insts extended-image-insts fma-mix-insts gds gfx9 image-gather4-d16-bug
      image-insts ldsbankcount32 mad-mac-f32-insts
  gfx906: addressablelocalmemorysize65536 dl-insts dot1-insts dot10-insts dot2-insts dot7-insts ds-src2-insts extended-image-insts
      fma-mix-insts gds gfx9 half-rate-64-ops image-gather4-d16-bug image-insts ldsbankcount32 mad-mac-f32-insts sramecc-support
  gfx908: addressablelocalmemorysize65536 atomic-buffer-global-pk-add-f16-no-rtn-insts atomic-fadd-no-rtn-insts dl-insts dot1-insts
      dot10-insts dot2-insts dot3-insts dot4-insts dot5-insts dot6-insts dot7-insts ds-src2-insts extended-image-insts
      fma-mix-insts gds gfx9 half-rate-64-ops image-gather4-d16-bug image-insts ldsbankcount32 mad-mac-f32-insts mai-insts
      mfma-inline-literal-bug pk-fmac-f16-inst sramecc-support
  gfx909: addressablelocalmemorysize65536 ds-src2-insts extended-image-insts gds gfx9 image-gather4-d16-bug image-insts
      ldsbankcount32 mad-mac-f32-insts mad-mix-insts
  gfx942: addressablelocalmemorysize65536 agent-scope-fine-grained-remote-memory-atomics architected-flat-scratch
      atomic-buffer-global-pk-add-f16-insts atomic-ds-pk-add-16-insts atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts
      atomic-flat-pk-add-16-insts atomic-fmin-fmax-flat-f64 atomic-fmin-fmax-global-f64 atomic-global-pk-add-bf16-inst
      back-off-barrier cvt-fp8-vop1-bug dl-insts dot1-insts dot10-insts dot2-insts dot3-insts dot4-insts dot5-insts dot6-insts
      dot7-insts dpp-64bit flat-atomic-fadd-f32-inst flat-buffer-global-fadd-f64-inst fma-mix-insts fmacf64-inst
      fp8-conversion-insts fp8-insts full-rate-64-ops gfx9 gfx90a-insts gfx940-insts kernarg-preload ldsbankcount32
      lshl-add-u64-inst mai-insts memory-atomic-fadd-f32-denormal-support packed-fp32-ops packed-tid pk-fmac-f16-inst
      sramecc-support vgpr-align2 xf32-insts
  gfx950: addressablelocalmemorysize163840 agent-scope-fine-grained-remote-memory-atomics architected-flat-scratch
      atomic-buffer-global-pk-add-f16-insts atomic-buffer-pk-add-bf16-inst atomic-ds-pk-add-16-insts atomic-fadd-no-rtn-insts
      atomic-fadd-rtn-insts atomic-flat-pk-add-16-insts atomic-fmin-fmax-flat-f64 atomic-fmin-fmax-global-f64
      atomic-global-pk-add-bf16-inst back-off-barrier bf16-cvt-insts bf8-cvt-scale-insts bitop3-insts dl-insts dot1-insts
      dot10-insts dot12-insts dot13-insts dot2-insts dot3-insts dot4-insts dot5-insts dot6-insts dot7-insts dpp-64bit
      flat-atomic-fadd-f32-inst flat-buffer-global-fadd-f64-inst fma-mix-insts fmacf64-inst fp4-cvt-scale-insts
      fp6bf6-cvt-scale-insts fp8-conversion-insts fp8-cvt-scale-insts fp8-insts full-rate-64-ops gfx9 gfx90a-insts gfx940-insts
      gfx950-insts kernarg-preload ldsbankcount32 lshl-add-u64-inst mai-insts memory-atomic-fadd-f32-denormal-support
      packed-fp32-ops packed-tid pk-fmac-f16-inst prng-inst sramecc-support vgpr-align2
  gfx1010: back-off-barrier dl-insts ds-src2-insts flat-segment-offset-bug get-wave-id-inst gfx10 inst-fwd-prefetch-bug
      lds-branch-vmem-war-hazard lds-misaligned-bug ldsbankcount32 mad-mac-f32-insts negative-unaligned-scratch-offset-bug
      nsa-clause-bug nsa-encoding nsa-to-vmem-bug offset-3f-bug scalar-atomics scalar-flat-scratch-insts scalar-stores
      smem-to-vector-write-hazard vcmpx-exec-war-hazard vcmpx-permlane-hazard vmem-to-scalar-write-hazard xnack-support
  gfx1011: back-off-barrier dl-insts dot1-insts dot10-insts dot2-insts dot5-insts dot6-insts dot7-insts ds-src2-insts
      flat-segment-offset-bug get-wave-id-inst gfx10 inst-fwd-prefetch-bug lds-branch-vmem-war-hazard lds-misaligned-bug
      ldsbankcount32 mad-mac-f32-insts negative-unaligned-scratch-offset-bug nsa-clause-bug nsa-encoding nsa-to-vmem-bug
      offset-3f-bug scalar-atomics scalar-flat-scratch-insts scalar-stores smem-to-vector-write-hazard vcmpx-exec-war-hazard
      vcmpx-permlane-hazard vmem-to-scalar-write-hazard xnack-support
  gfx1012: back-off-barrier dl-insts dot1-insts dot10-insts dot2-insts dot5-insts dot6-insts dot7-insts ds-src2-insts
      flat-segment-offset-bug get-wave-id-inst gfx10 inst-fwd-prefetch-bug lds-branch-vmem-war-hazard lds-misaligned-bug
      ldsbankcount32 mad-mac-f32-insts negative-unaligned-scratch-offset-bug nsa-clause-bug nsa-encoding nsa-to-vmem-bug
      offset-3f-bug scalar-atomics scalar-flat-scratch-insts scalar-stores smem-to-vector-write-hazard vcmpx-exec-war-hazard
      vcmpx-permlane-hazard vmem-to-scalar-write-hazard xnack-support
  gfx1013: back-off-barrier dl-insts ds-src2-insts flat-segment-offset-bug get-wave-id-inst gfx10 gfx10_a-encoding
      inst-fwd-prefetch-bug lds-branch-vmem-war-hazard lds-misaligned-bug ldsbankcount32 mad-mac-f32-insts
      negative-unaligned-scratch-offset-bug nsa-clause-bug nsa-encoding nsa-to-vmem-bug offset-3f-bug scalar-atomics
      scalar-flat-scratch-insts scalar-stores smem-to-vector-write-hazard vcmpx-exec-war-hazard vcmpx-permlane-hazard
      vmem-to-scalar-write-hazard xnack-support
  gfx1030: back-off-barrier dl-insts dot1-insts dot10-insts dot2-insts dot5-insts dot6-insts dot7-insts gfx10 gfx10-3-insts
      gfx10_a-encoding gfx10_b-encoding ldsbankcount32 nsa-encoding shader-cycles-register
  gfx1031: back-off-barrier dl-insts dot1-insts dot10-insts dot2-insts dot5-insts dot6-insts dot7-insts gfx10 gfx10-3-insts
      gfx10_a-encoding gfx10_b-encoding ldsbankcount32 nsa-encoding shader-cycles-register
  gfx1032: back-off-barrier dl-insts dot1-insts dot10-insts dot2-insts dot5-insts dot6-insts dot7-insts gfx10 gfx10-3-insts
      gfx10_a-encoding gfx10_b-encoding ldsbankcount32 nsa-encoding shader-cycles-register
  gfx1033: back-off-barrier dl-insts dot1-insts dot10-insts dot2-insts dot5-insts dot6-insts dot7-insts gfx10 gfx10-3-insts
      gfx10_a-encoding gfx10_b-encoding ldsbankcount32 nsa-encoding shader-cycles-register
  gfx1034: back-off-barrier dl-insts dot1-insts dot10-insts dot2-insts dot5-insts dot6-insts dot7-insts gfx10 gfx10-3-insts
      gfx10_a-encoding gfx10_b-encoding ldsbankcount32 nsa-encoding shader-cycles-register
  gfx1035: back-off-barrier dl-insts dot1-insts dot10-insts dot2-insts dot5-insts dot6-insts dot7-insts gfx10 gfx10-3-insts
      gfx10_a-encoding gfx10_b-encoding ldsbankcount32 nsa-encoding shader-cycles-register
  gfx1036: back-off-barrier dl-insts dot1-insts dot10-insts dot2-insts dot5-insts dot6-insts dot7-insts gfx10 gfx10-3-insts
      gfx10_a-encoding gfx10_b-encoding ldsbankcount32 nsa-encoding shader-cycles-register
  gfx1100: allocate1_5xvgprs architected-flat-scratch atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts back-off-barrier
      d16-write-vgpr32 dl-insts dot10-insts dot12-insts dot5-insts dot7-insts dot8-insts dot9-insts flat-atomic-fadd-f32-inst gfx11
      image-insts ldsbankcount32 mad-intra-fwd-bug memory-atomic-fadd-f32-denormal-support msaa-load-dst-sel-bug nsa-encoding
      packed-tid partial-nsa-encoding priv-enabled-trap2-nop-bug real-true16 shader-cycles-register user-sgpr-init16-bug
      valu-trans-use-hazard vcmpx-permlane-hazard
  gfx1101: allocate1_5xvgprs architected-flat-scratch atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts back-off-barrier
      d16-write-vgpr32 dl-insts dot10-insts dot12-insts dot5-insts dot7-insts dot8-insts dot9-insts flat-atomic-fadd-f32-inst gfx11
      image-insts ldsbankcount32 mad-intra-fwd-bug memory-atomic-fadd-f32-denormal-support msaa-load-dst-sel-bug nsa-encoding
      packed-tid partial-nsa-encoding priv-enabled-trap2-nop-bug real-true16 shader-cycles-register valu-trans-use-hazard
      vcmpx-permlane-hazard
  gfx1102: architected-flat-scratch atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts back-off-barrier d16-write-vgpr32 dl-insts
      dot10-insts dot12-insts dot5-insts dot7-insts dot8-insts dot9-insts flat-atomic-fadd-f32-inst gfx11 image-insts
      ldsbankcount32 mad-intra-fwd-bug memory-atomic-fadd-f32-denormal-support msaa-load-dst-sel-bug nsa-encoding packed-tid
      partial-nsa-encoding priv-enabled-trap2-nop-bug real-true16 shader-cycles-register user-sgpr-init16-bug valu-trans-use-hazard
      vcmpx-permlane-hazard
  gfx1103: architected-flat-scratch atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts back-off-barrier d16-write-vgpr32 dl-insts
      dot10-insts dot12-insts dot5-insts dot7-insts dot8-insts dot9-insts flat-atomic-fadd-f32-inst gfx11 image-insts
      ldsbankcount32 mad-intra-fwd-bug memory-atomic-fadd-f32-denormal-support msaa-load-dst-sel-bug nsa-encoding packed-tid
      partial-nsa-encoding priv-enabled-trap2-nop-bug real-true16 shader-cycles-register valu-trans-use-hazard
      vcmpx-permlane-hazard
  gfx1150: architected-flat-scratch atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts back-off-barrier d16-write-vgpr32 dl-insts
      dot10-insts dot12-insts dot5-insts dot7-insts dot8-insts dot9-insts dpp-src1-sgpr flat-atomic-fadd-f32-inst gfx11 image-insts
      ldsbankcount32 memory-atomic-fadd-f32-denormal-support nsa-encoding packed-tid partial-nsa-encoding point-sample-accel
      real-true16 required-export-priority salu-float shader-cycles-register vcmpx-permlane-hazard
  gfx1151: allocate1_5xvgprs architected-flat-scratch atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts back-off-barrier
      d16-write-vgpr32 dl-insts dot10-insts dot12-insts dot5-insts dot7-insts dot8-insts dot9-insts dpp-src1-sgpr
      flat-atomic-fadd-f32-inst gfx11 image-insts ldsbankcount32 memory-atomic-fadd-f32-denormal-support nsa-encoding packed-tid
      partial-nsa-encoding point-sample-accel real-true16 required-export-priority salu-float shader-cycles-register
      vcmpx-permlane-hazard
  gfx1152: architected-flat-scratch atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts back-off-barrier d16-write-vgpr32 dl-insts
      dot10-insts dot12-insts dot5-insts dot7-insts dot8-insts dot9-insts dpp-src1-sgpr flat-atomic-fadd-f32-inst gfx11 image-insts
      ldsbankcount32 memory-atomic-fadd-f32-denormal-support nsa-encoding packed-tid partial-nsa-encoding point-sample-accel
      real-true16 required-export-priority salu-float shader-cycles-register vcmpx-permlane-hazard
  gfx1153: architected-flat-scratch atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts back-off-barrier d16-write-vgpr32 dl-insts
      dot10-insts dot12-insts dot5-insts dot7-insts dot8-insts dot9-insts dpp-src1-sgpr flat-atomic-fadd-f32-inst gfx11 image-insts
      ldsbankcount32 memory-atomic-fadd-f32-denormal-support nsa-encoding packed-tid partial-nsa-encoding real-true16
      required-export-priority salu-float shader-cycles-register vcmpx-permlane-hazard
  gfx1200: addressablelocalmemorysize65536 allocate1_5xvgprs architected-flat-scratch architected-sgprs
      atomic-buffer-global-pk-add-f16-insts atomic-buffer-pk-add-bf16-inst atomic-ds-pk-add-16-insts atomic-fadd-no-rtn-insts
      atomic-fadd-rtn-insts atomic-flat-pk-add-16-insts atomic-global-pk-add-bf16-inst back-off-barrier bvh-dual-bvh-8-insts
      cube-insts cvt-norm-insts cvt-pknorm-vop2-insts cvt-pknorm-vop3-insts d16-write-vgpr32 dl-insts dot10-insts dot11-insts
      dot12-insts dot7-insts dot8-insts dot9-insts dpp-src1-sgpr extended-image-insts flat-atomic-fadd-f32-inst
      fp8-conversion-insts gfx12 ieee-minimum-maximum-insts image-insts ldsbankcount32 lerp-inst max-hard-clause-length-32
      memory-atomic-fadd-f32-denormal-support nsa-encoding packed-tid partial-nsa-encoding pseudo-scalar-trans qsad-insts
      restricted-soffset sad-insts salu-float scalar-dwordx3-loads shader-cycles-hi-lo-registers vcmpx-permlane-hazard
      waits-before-system-scope-stores
  gfx1201: addressablelocalmemorysize65536 allocate1_5xvgprs architected-flat-scratch architected-sgprs
      atomic-buffer-global-pk-add-f16-insts atomic-buffer-pk-add-bf16-inst atomic-ds-pk-add-16-insts atomic-fadd-no-rtn-insts
      atomic-fadd-rtn-insts atomic-flat-pk-add-16-insts atomic-global-pk-add-bf16-inst back-off-barrier bvh-dual-bvh-8-insts
      cube-insts cvt-norm-insts cvt-pknorm-vop2-insts cvt-pknorm-vop3-insts d16-write-vgpr32 dl-insts dot10-insts dot11-insts
      dot12-insts dot7-insts dot8-insts dot9-insts dpp-src1-sgpr extended-image-insts flat-atomic-fadd-f32-inst
      fp8-conversion-insts gfx12 ieee-minimum-maximum-insts image-insts ldsbankcount32 lerp-inst max-hard-clause-length-32
      memory-atomic-fadd-f32-denormal-support nsa-encoding packed-tid partial-nsa-encoding pseudo-scalar-trans qsad-insts
      restricted-soffset sad-insts salu-float scalar-dwordx3-loads shader-cycles-hi-lo-registers vcmpx-permlane-hazard
      waits-before-system-scope-stores
  gfx1250: 1024-addressable-vgprs 45-bit-num-records-buffer-resource 64-bit-literals add-min-max-insts add-sub-u64-insts
      addressablelocalmemorysize327680 architected-flat-scratch architected-sgprs ashr-pk-insts
      atomic-buffer-global-pk-add-f16-insts atomic-buffer-pk-add-bf16-inst atomic-ds-pk-add-16-insts atomic-fadd-no-rtn-insts
      atomic-fadd-rtn-insts atomic-flat-pk-add-16-insts atomic-fmin-fmax-flat-f64 atomic-fmin-fmax-global-f64
      atomic-global-pk-add-bf16-inst bf16-cvt-insts bf16-pk-insts bf16-trans-insts bitop3-insts clusters cube-insts cumode
      cvt-norm-insts cvt-pk-f16-f32-inst cvt-pknorm-vop2-insts cvt-pknorm-vop3-insts d16-write-vgpr32 dl-insts dot7-insts
      dot8-insts dpp-src1-sgpr emulated-system-scope-atomics flat-atomic-fadd-f32-inst flat-buffer-global-fadd-f64-inst
      flat-gvs-mode fma-mix-bf16-insts fmacf64-inst fp8-conversion-insts fp8e5m3-insts gfx12 gfx1250-insts
      globally-addressable-scratch kernarg-preload lds-barrier-arrive-atomic ldsbankcount32 lerp-inst lshl-add-u64-inst
      mad-u32-inst max-hard-clause-length-63 mcast-load-insts memory-atomic-fadd-f32-denormal-support min3-max3-pkf16
      minimum3-maximum3-pkf16 packed-fp32-ops packed-tid permlane16-swap pk-add-min-max-insts prng-inst pseudo-scalar-trans
      qsad-insts restricted-soffset s-wakeup-barrier-inst sad-insts salu-float scalar-dwordx3-loads setprio-inc-wg-inst
      setreg-vgpr-msb-fixup shader-cycles-hi-lo-registers sramecc-support tanh-insts tensor-cvt-lut-insts transpose-load-f4f6-insts
      vcmpx-permlane-hazard vgpr-align2 vmem-pref-insts wait-xcnt wavefrontsize32 xnack xnack-support
  gfx1251: 1024-addressable-vgprs 45-bit-num-records-buffer-resource 64-bit-literals add-min-max-insts add-sub-u64-insts
      addressablelocalmemorysize327680 architected-flat-scratch architected-sgprs ashr-pk-insts
      atomic-buffer-global-pk-add-f16-insts atomic-buffer-pk-add-bf16-inst atomic-ds-pk-add-16-insts atomic-fadd-no-rtn-insts
      atomic-fadd-rtn-insts atomic-flat-pk-add-16-insts atomic-fmin-fmax-flat-f64 atomic-fmin-fmax-global-f64
      atomic-global-pk-add-bf16-inst bf16-cvt-insts bf16-pk-insts bf16-trans-insts bitop3-insts clusters cube-insts cumode
      cvt-norm-insts cvt-pk-f16-f32-inst cvt-pknorm-vop2-insts cvt-pknorm-vop3-insts d16-write-vgpr32 dl-insts dot7-insts
      dot8-insts dpp-64bit dpp-src1-sgpr emulated-system-scope-atomics flat-atomic-fadd-f32-inst flat-buffer-global-fadd-f64-inst
      flat-gvs-mode fma-mix-bf16-insts fmacf64-inst fp8-conversion-insts fp8e5m3-insts gfx12 gfx1250-insts
      globally-addressable-scratch kernarg-preload lds-barrier-arrive-atomic ldsbankcount32 lerp-inst lshl-add-u64-inst
      mad-u32-inst max-hard-clause-length-63 mcast-load-insts memory-atomic-fadd-f32-denormal-support min3-max3-pkf16
      minimum3-maximum3-pkf16 packed-fp32-ops packed-tid permlane16-swap pk-add-min-max-insts prng-inst pseudo-scalar-trans
      qsad-insts restricted-soffset s-wakeup-barrier-inst sad-insts salu-float scalar-dwordx3-loads setprio-inc-wg-inst
      shader-cycles-hi-lo-registers sramecc-support tanh-insts tensor-cvt-lut-insts transpose-load-f4f6-insts vcmpx-permlane-hazard
      vgpr-align2 vmem-pref-insts wait-xcnt wavefrontsize32 xnack xnack-support
needs:
  - of: atomicrmw.add.i128 atomicrmw.and.i128 atomicrmw.max.i128 atomicrmw.min.i128 atomicrmw.nand.i128 atomicrmw.or.i128
      atomicrmw.sub.i128 atomicrmw.udec_wrap.i128 atomicrmw.uinc_wrap.i128 atomicrmw.umax.i128 atomicrmw.umin.i128
      atomicrmw.usub_cond.i128 atomicrmw.usub_sat.i128 atomicrmw.xchg.i128 atomicrmw.xor.i128 bundle.kcfi
      call.aarch64_sme_preservemost_from_x0.arguments call.aarch64_sme_preservemost_from_x0.bare
      call.aarch64_sme_preservemost_from_x1.arguments call.aarch64_sme_preservemost_from_x1.bare
      call.aarch64_sme_preservemost_from_x2.arguments call.aarch64_sme_preservemost_from_x2.bare
      call.aarch64_sve_vector_pcs.arguments call.aarch64_sve_vector_pcs.bare call.aarch64_vector_pcs.arguments
      call.aarch64_vector_pcs.bare call.anyregcc.arguments call.anyregcc.bare call.arm_aapcs_vfpcc.arguments
      call.arm_aapcs_vfpcc.bare call.arm_aapcscc.arguments call.arm_aapcscc.bare call.arm_apcscc.arguments call.arm_apcscc.bare
      call.avr_intrcc.arguments call.avr_intrcc.bare call.avr_signalcc.arguments call.avr_signalcc.bare
      call.cfguard_checkcc.arguments call.cfguard_checkcc.bare call.cheriot_compartmentcallcc.arguments
      call.cheriot_compartmentcallcc.bare call.cheriot_compartmentcalleecc.arguments call.cheriot_compartmentcalleecc.bare
      call.cheriot_librarycallcc.arguments call.cheriot_librarycallcc.bare call.cxx_fast_tlscc.arguments call.cxx_fast_tlscc.bare
      call.ghccc.arguments call.ghccc.bare call.graalcc.arguments call.graalcc.bare call.hhvm_ccc.arguments call.hhvm_ccc.bare
      call.hhvmcc.arguments call.hhvmcc.bare call.intel_ocl_bicc.arguments call.intel_ocl_bicc.bare call.m68k_rtdcc.arguments
      call.m68k_rtdcc.bare call.msp430_intrcc.arguments call.msp430_intrcc.bare call.preserve_allcc.arguments
      call.preserve_allcc.bare call.preserve_mostcc.arguments call.preserve_mostcc.bare call.preserve_nonecc.arguments
      call.preserve_nonecc.bare call.ptx_device.arguments call.ptx_device.bare call.ptx_kernel.arguments call.ptx_kernel.bare
      call.riscv_vector_cc.arguments call.riscv_vector_cc.bare call.spir_func.arguments call.spir_func.bare call.swiftcc.arguments
      call.swiftcc.bare call.swifttailcc.arguments call.swifttailcc.bare call.tailcc.arguments call.tailcc.bare
      call.win64cc.arguments call.win64cc.bare call.x86_64_sysvcc.arguments call.x86_64_sysvcc.bare call.x86_fastcallcc.arguments
      call.x86_fastcallcc.bare call.x86_intrcc.bare call.x86_regcallcc.arguments call.x86_regcallcc.bare
      call.x86_stdcallcc.arguments call.x86_stdcallcc.bare call.x86_thiscallcc.arguments call.x86_thiscallcc.bare
      call.x86_vectorcallcc.arguments call.x86_vectorcallcc.bare cmpxchg.i128 define.aarch64_sme_preservemost_from_x0.arguments
      define.aarch64_sme_preservemost_from_x0.bare define.aarch64_sme_preservemost_from_x1.arguments
      define.aarch64_sme_preservemost_from_x1.bare define.aarch64_sme_preservemost_from_x2.arguments
      define.aarch64_sme_preservemost_from_x2.bare define.aarch64_sve_vector_pcs.arguments define.aarch64_sve_vector_pcs.bare
      define.aarch64_vector_pcs.arguments define.aarch64_vector_pcs.bare define.anyregcc.arguments define.anyregcc.bare
      define.arm_aapcs_vfpcc.arguments define.arm_aapcs_vfpcc.bare define.arm_aapcscc.arguments define.arm_aapcscc.bare
      define.arm_apcscc.arguments define.arm_apcscc.bare define.avr_intrcc.arguments define.avr_intrcc.bare
      define.avr_signalcc.arguments define.avr_signalcc.bare define.cfguard_checkcc.arguments define.cfguard_checkcc.bare
      define.cheriot_compartmentcallcc.arguments define.cheriot_compartmentcallcc.bare define.cheriot_compartmentcalleecc.arguments
      define.cheriot_compartmentcalleecc.bare define.cheriot_librarycallcc.arguments define.cheriot_librarycallcc.bare
      define.cxx_fast_tlscc.arguments define.cxx_fast_tlscc.bare define.ghccc.arguments define.ghccc.bare define.graalcc.arguments
      define.graalcc.bare define.hhvm_ccc.arguments define.hhvm_ccc.bare define.hhvmcc.arguments define.hhvmcc.bare
      define.intel_ocl_bicc.arguments define.intel_ocl_bicc.bare define.m68k_rtdcc.arguments define.m68k_rtdcc.bare
      define.msp430_intrcc.arguments define.msp430_intrcc.bare define.preserve_allcc.arguments define.preserve_allcc.bare
      define.preserve_mostcc.arguments define.preserve_mostcc.bare define.preserve_nonecc.arguments define.preserve_nonecc.bare
      define.ptx_device.arguments define.ptx_device.bare define.ptx_kernel.arguments define.ptx_kernel.bare
      define.riscv_vector_cc.arguments define.riscv_vector_cc.bare define.spir_func.arguments define.spir_func.bare
      define.swiftcc.arguments define.swiftcc.bare define.swifttailcc.arguments define.swifttailcc.bare define.tailcc.arguments
      define.tailcc.bare define.win64cc.arguments define.win64cc.bare define.x86_64_sysvcc.arguments define.x86_64_sysvcc.bare
      define.x86_fastcallcc.arguments define.x86_fastcallcc.bare define.x86_intrcc.bare define.x86_regcallcc.arguments
      define.x86_regcallcc.bare define.x86_stdcallcc.arguments define.x86_stdcallcc.bare define.x86_thiscallcc.arguments
      define.x86_thiscallcc.bare define.x86_vectorcallcc.arguments define.x86_vectorcallcc.bare fadd.f128 fadd.f80 fadd.ppcf128
      fcmp.f128 fcmp.f80 fcmp.ppcf128 fdiv.f128 fdiv.f80 fdiv.ppcf128 fmul.f128 fmul.f80 fmul.ppcf128 fpext.bf16.f128
      fpext.bf16.f80 fpext.f16.f128 fpext.f16.f80 fpext.f32.f128 fpext.f32.f80 fpext.f64.f128 fpext.f64.f80 fpext.f80.f128
      fptosi.f128.i16 fptosi.f128.i32 fptosi.f128.i64 fptosi.f128.i8 fptosi.f80.i128 fptosi.f80.i16 fptosi.f80.i32 fptosi.f80.i64
      fptosi.f80.i8 fptosi.ppcf128.i128 fptosi.ppcf128.i16 fptosi.ppcf128.i32 fptosi.ppcf128.i64 fptosi.ppcf128.i8 fptoui.f128.i16
      fptoui.f128.i32 fptoui.f128.i64 fptoui.f128.i8 fptoui.f80.i128 fptoui.f80.i16 fptoui.f80.i32 fptoui.f80.i64 fptoui.f80.i8
      fptoui.ppcf128.i128 fptoui.ppcf128.i16 fptoui.ppcf128.i32 fptoui.ppcf128.i64 fptoui.ppcf128.i8 fptrunc.f128.bf16
      fptrunc.f128.f16 fptrunc.f128.f32 fptrunc.f128.f64 fptrunc.f128.f80 fptrunc.f80.bf16 fptrunc.f80.f16 fptrunc.f80.f32
      fptrunc.f80.f64 fptrunc.ppcf128.bf16 fptrunc.ppcf128.f16 fptrunc.ppcf128.f32 fptrunc.ppcf128.f64 fptrunc.ppcf128.f80
      frem.bf16 frem.f128 frem.f80 frem.ppcf128 fsub.f128 fsub.f80 fsub.ppcf128 input.a.i8 input.a.v16i8 input.a.v32i8
      input.a.v64i8 llvm.acos.bf16 llvm.acos.f128 llvm.acos.f16 llvm.acos.f32 llvm.acos.f64 llvm.acos.f80 llvm.acos.ppcf128
      llvm.addressofreturnaddress.p0 llvm.asin.bf16 llvm.asin.f128 llvm.asin.f16 llvm.asin.f32 llvm.asin.f64 llvm.asin.f80
      llvm.asin.ppcf128 llvm.atan.bf16 llvm.atan.f128 llvm.atan.f16 llvm.atan.f32 llvm.atan.f64 llvm.atan.f80 llvm.atan.ppcf128
      llvm.atan2.bf16 llvm.atan2.f128 llvm.atan2.f16 llvm.atan2.f32 llvm.atan2.f64 llvm.atan2.f80 llvm.atan2.ppcf128 llvm.ceil.f128
      llvm.ceil.f80 llvm.ceil.ppcf128 llvm.clear_cache llvm.cos.f128 llvm.cos.f64 llvm.cos.f80 llvm.cos.ppcf128 llvm.cosh.bf16
      llvm.cosh.f128 llvm.cosh.f16 llvm.cosh.f32 llvm.cosh.f64 llvm.cosh.f80 llvm.cosh.ppcf128 llvm.exp.f128 llvm.exp.f64
      llvm.exp.f80 llvm.exp.ppcf128 llvm.exp10.f128 llvm.exp10.f64 llvm.exp10.f80 llvm.exp10.ppcf128 llvm.exp2.f128 llvm.exp2.f64
      llvm.exp2.f80 llvm.exp2.ppcf128 llvm.floor.f128 llvm.floor.f80 llvm.floor.ppcf128 llvm.fma.f128 llvm.fma.f80 llvm.fma.ppcf128
      llvm.fmuladd.f128 llvm.fmuladd.f80 llvm.fmuladd.ppcf128 llvm.frameaddress.p0 llvm.frexp.f128.i32 llvm.frexp.f128.i64
      llvm.frexp.f80.i32 llvm.frexp.f80.i64 llvm.frexp.ppcf128.i32 llvm.frexp.ppcf128.i64 llvm.ldexp.bf16.i64 llvm.ldexp.f128.i32
      llvm.ldexp.f128.i64 llvm.ldexp.f32.i64 llvm.ldexp.f64.i64 llvm.ldexp.f80.i32 llvm.ldexp.f80.i64 llvm.ldexp.ppcf128.i32
      llvm.ldexp.ppcf128.i64 llvm.llrint.i32.f128 llvm.llrint.i32.f80 llvm.llrint.i32.ppcf128 llvm.llrint.i64.f128
      llvm.llrint.i64.f80 llvm.llrint.i64.ppcf128 llvm.llround.i32.f128 llvm.llround.i32.f80 llvm.llround.i32.ppcf128
      llvm.llround.i64.f128 llvm.llround.i64.f80 llvm.llround.i64.ppcf128 llvm.log.f128 llvm.log.f64 llvm.log.f80 llvm.log.ppcf128
      llvm.log10.f128 llvm.log10.f64 llvm.log10.f80 llvm.log10.ppcf128 llvm.log2.f128 llvm.log2.f64 llvm.log2.f80 llvm.log2.ppcf128
      llvm.lrint.i32.f128 llvm.lrint.i32.f80 llvm.lrint.i32.ppcf128 llvm.lrint.i64.f128 llvm.lrint.i64.f80 llvm.lrint.i64.ppcf128
      llvm.lround.i32.f128 llvm.lround.i32.f80 llvm.lround.i32.ppcf128 llvm.lround.i64.f128 llvm.lround.i64.f80
      llvm.lround.i64.ppcf128 llvm.maximum.f128 llvm.maximum.f80 llvm.maximum.ppcf128 llvm.maxnum.f128 llvm.maxnum.f80
      llvm.maxnum.ppcf128 llvm.minimum.f128 llvm.minimum.f80 llvm.minimum.ppcf128 llvm.minnum.f128 llvm.minnum.f80
      llvm.minnum.ppcf128 llvm.modf.bf16 llvm.modf.f128 llvm.modf.f16 llvm.modf.f32 llvm.modf.f64 llvm.modf.f80 llvm.modf.ppcf128
      llvm.nearbyint.f128 llvm.nearbyint.f80 llvm.nearbyint.ppcf128 llvm.pow.f128 llvm.pow.f64 llvm.pow.f80 llvm.pow.ppcf128
      llvm.powi.f128.i32 llvm.powi.f128.i64 llvm.powi.f64.i32 llvm.powi.f64.i64 llvm.powi.f80.i32 llvm.powi.f80.i64
      llvm.powi.ppcf128.i32 llvm.powi.ppcf128.i64 llvm.ptrauth.sign.generic llvm.rint.f128 llvm.rint.f80 llvm.rint.ppcf128
      llvm.round.f128 llvm.round.f80 llvm.round.ppcf128 llvm.roundeven.f128 llvm.roundeven.f80 llvm.roundeven.ppcf128 llvm.sin.f128
      llvm.sin.f64 llvm.sin.f80 llvm.sin.ppcf128 llvm.sincos.f128 llvm.sincos.f64 llvm.sincos.f80 llvm.sincos.ppcf128
      llvm.sincospi.bf16 llvm.sincospi.f128 llvm.sincospi.f16 llvm.sincospi.f32 llvm.sincospi.f64 llvm.sincospi.f80
      llvm.sincospi.ppcf128 llvm.sinh.bf16 llvm.sinh.f128 llvm.sinh.f16 llvm.sinh.f32 llvm.sinh.f64 llvm.sinh.f80 llvm.sinh.ppcf128
      llvm.sponentry.p0 llvm.sqrt.f128 llvm.sqrt.f80 llvm.sqrt.ppcf128 llvm.swift.async.context.addr llvm.tan.bf16 llvm.tan.f128
      llvm.tan.f16 llvm.tan.f32 llvm.tan.f64 llvm.tan.f80 llvm.tan.ppcf128 llvm.tanh.bf16 llvm.tanh.f128 llvm.tanh.f16
      llvm.tanh.f32 llvm.tanh.f64 llvm.tanh.f80 llvm.tanh.ppcf128 llvm.trunc.f128 llvm.trunc.f80 llvm.trunc.ppcf128
      load.acquire.i128 load.monotonic.i128 load.seq_cst.i128 output.a.i8 output.a.v16i8 output.a.v32i8 output.a.v64i8
      sitofp.i128.f80 sitofp.i128.ppcf128 sitofp.i16.f128 sitofp.i16.f80 sitofp.i32.f128 sitofp.i32.f80 sitofp.i64.f128
      sitofp.i64.f80 sitofp.i64.ppcf128 sitofp.i8.f128 sitofp.i8.f80 store.monotonic.i128 store.release.i128 store.seq_cst.i128
      thread_local.declared thread_local.defined uitofp.i128.f80 uitofp.i128.ppcf128 uitofp.i16.f128 uitofp.i16.f80 uitofp.i32.f128
      uitofp.i32.f80 uitofp.i64.f128 uitofp.i64.f80 uitofp.i64.ppcf128 uitofp.i8.f128 uitofp.i8.f80
  - of: llvm.amdgcn.s.waitcnt
    cpus: bonaire carrizo fiji hainan hawaii iceland kabini kaveri mullins oland pitcairn stoney tahiti tonga tongapro verde
      gfx9-4-generic gfx9-generic gfx10-1-generic gfx10-3-generic polaris10 gfx11-generic polaris11 gfx12-generic gfx90a gfx90c
      gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906
      gfx908 gfx909 gfx942 gfx950 gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100
      gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200 gfx1201
  - of: llvm.amdgcn.interp.mov llvm.amdgcn.interp.p1 llvm.amdgcn.interp.p2
    cpus: bonaire carrizo fiji hainan hawaii iceland kabini kaveri mullins oland pitcairn stoney tahiti tonga tongapro verde
      gfx9-generic gfx10-1-generic gfx10-3-generic polaris10 polaris11 gfx90c gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703
      gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx1010 gfx1011 gfx1012 gfx1013
      gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036
  - of: llvm.amdgcn.buffer.wbinvl1 llvm.amdgcn.buffer.wbinvl1.vol
    cpus: bonaire carrizo fiji hainan hawaii iceland kabini kaveri mullins oland pitcairn stoney tahiti tonga tongapro verde
      gfx9-generic polaris10 polaris11 gfx90a gfx90c gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802
      gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909
  - of: llvm.amdgcn.ds.ordered.add llvm.amdgcn.ds.ordered.swap
    cpus: bonaire carrizo fiji hainan hawaii iceland kabini kaveri mullins oland pitcairn stoney tahiti tonga tongapro verde
      gfx9-generic polaris10 polaris11 gfx90c gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802 gfx803
      gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909
  - of: atomicrmw.usub_sat.i32
    cpus: bonaire carrizo fiji hawaii iceland kabini kaveri mullins stoney tonga tongapro gfx9-4-generic gfx9-generic
      gfx10-1-generic gfx10-3-generic polaris10 gfx11-generic polaris11 gfx12-generic gfx90a gfx90c gfx700 gfx701 gfx702 gfx703
      gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx942 gfx950 gfx1010 gfx1011
      gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151
      gfx1152 gfx1153 gfx1200 gfx1201
  - of: llvm.amdgcn.ds.gws.sema.release.all
    cpus: bonaire carrizo fiji hawaii iceland kabini kaveri mullins stoney tonga tongapro gfx9-4-generic gfx9-generic
      gfx10-1-generic gfx10-3-generic polaris10 gfx11-generic polaris11 gfx90a gfx90c gfx700 gfx701 gfx702 gfx703 gfx704 gfx705
      gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx942 gfx950 gfx1010 gfx1011 gfx1012 gfx1013
      gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153
  - of: llvm.amdgcn.s.dcache.inv.vol
    cpus: bonaire carrizo fiji hawaii iceland kabini kaveri mullins stoney tonga tongapro gfx9-4-generic gfx9-generic polaris10
      polaris11 gfx90a gfx90c gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904
      gfx906 gfx908 gfx909 gfx942 gfx950
  - of: llvm.amdgcn.flat.atomic.fmax.num.f32.p1.f32 llvm.amdgcn.flat.atomic.fmax.num.f32.p1.f64
      llvm.amdgcn.flat.atomic.fmin.num.f32.p1.f32 llvm.amdgcn.flat.atomic.fmin.num.f32.p1.f64
      llvm.amdgcn.global.atomic.fmax.num.f32.p1.f32 llvm.amdgcn.global.atomic.fmax.num.f32.p1.f64
      llvm.amdgcn.global.atomic.fmin.num.f32.p1.f32 llvm.amdgcn.global.atomic.fmin.num.f32.p1.f64
      llvm.amdgcn.raw.buffer.atomic.fmax.f32 llvm.amdgcn.raw.buffer.atomic.fmin.f32 llvm.amdgcn.raw.ptr.buffer.atomic.fmax.f32
      llvm.amdgcn.raw.ptr.buffer.atomic.fmin.f32 llvm.amdgcn.struct.buffer.atomic.fmax.f32
      llvm.amdgcn.struct.buffer.atomic.fmin.f32 llvm.amdgcn.struct.ptr.buffer.atomic.fmax.f32
      llvm.amdgcn.struct.ptr.buffer.atomic.fmin.f32
    cpus: bonaire hainan hawaii kabini kaveri mullins oland pitcairn tahiti verde gfx10-1-generic gfx10-3-generic gfx11-generic
      gfx12-generic gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031
      gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200 gfx1201
      gfx1250 gfx1251
  - of: llvm.amdgcn.log.clamp.f32 llvm.amdgcn.rcp.legacy llvm.amdgcn.rsq.legacy llvm.llrint.i32.bf16 llvm.llrint.i64.bf16
      llvm.llround.i32.bf16 llvm.llround.i64.bf16 llvm.lrint.i32.bf16 llvm.lrint.i64.bf16 llvm.lround.i32.bf16 llvm.lround.i64.bf16
    cpus: bonaire hainan hawaii kabini kaveri mullins oland pitcairn tahiti verde gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703
      gfx704 gfx705
  - of: llvm.amdgcn.class.f16 llvm.amdgcn.cos.f16 llvm.amdgcn.div.fixup.f16 llvm.amdgcn.div.scale.bf16 llvm.amdgcn.div.scale.f16
      llvm.amdgcn.ds.bpermute llvm.amdgcn.ds.permute llvm.amdgcn.exp2.f16 llvm.amdgcn.fract.f16 llvm.amdgcn.frexp.mant.f16
      llvm.amdgcn.interp.inreg.p2 llvm.amdgcn.log.f16 llvm.amdgcn.mov.dpp.i32 llvm.amdgcn.mov.dpp.i64 llvm.amdgcn.perm
      llvm.amdgcn.rcp.f16 llvm.amdgcn.readfirstlane.bf16 llvm.amdgcn.readfirstlane.f16 llvm.amdgcn.rsq.clamp.f16
      llvm.amdgcn.rsq.f16 llvm.amdgcn.set.inactive.bf16 llvm.amdgcn.set.inactive.f16 llvm.amdgcn.sin.f16 llvm.amdgcn.softwqm.bf16
      llvm.amdgcn.softwqm.f16 llvm.amdgcn.sqrt.f16 llvm.amdgcn.strict.wqm.bf16 llvm.amdgcn.strict.wqm.f16
      llvm.amdgcn.strict.wwm.bf16 llvm.amdgcn.strict.wwm.f16 llvm.amdgcn.update.dpp.bf16 llvm.amdgcn.update.dpp.f16
      llvm.amdgcn.update.dpp.f32 llvm.amdgcn.update.dpp.i32 llvm.amdgcn.update.dpp.i64 llvm.amdgcn.update.dpp.p1
      llvm.amdgcn.update.dpp.v2i32 llvm.amdgcn.wave.reduce.add.i64 llvm.amdgcn.wave.reduce.add.p1 llvm.amdgcn.wave.reduce.sub.i64
      llvm.amdgcn.wave.reduce.sub.p1 llvm.amdgcn.wave.shuffle.f32 llvm.amdgcn.wave.shuffle.i32 llvm.amdgcn.wqm.bf16
      llvm.amdgcn.wqm.f16 llvm.amdgcn.writelane.bf16 llvm.amdgcn.writelane.f16 llvm.amdgcn.wwm.bf16 llvm.amdgcn.wwm.f16
      llvm.ldexp.f16.i64
    cpus: carrizo fiji iceland stoney tonga tongapro gfx9-4-generic gfx9-generic gfx10-1-generic gfx10-3-generic polaris10
      gfx11-generic polaris11 gfx12-generic gfx90a gfx90c gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908
      gfx909 gfx942 gfx950 gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101
      gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200 gfx1201 gfx1250 gfx1251
  - of: llvm.amdgcn.s.dcache.wb
    cpus: carrizo fiji iceland stoney tonga tongapro gfx9-4-generic gfx9-generic gfx10-1-generic polaris10 polaris11 gfx90a gfx90c
      gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx942 gfx950 gfx1010 gfx1011 gfx1012 gfx1013
  - of: llvm.amdgcn.cvt.scalef32.f16.bf8 llvm.amdgcn.cvt.scalef32.f16.fp8 llvm.amdgcn.cvt.scalef32.f32.bf8
      llvm.amdgcn.cvt.scalef32.f32.fp8 llvm.amdgcn.cvt.scalef32.pk.bf16.bf8 llvm.amdgcn.cvt.scalef32.pk.bf16.fp4
      llvm.amdgcn.cvt.scalef32.pk.bf16.fp8 llvm.amdgcn.cvt.scalef32.pk.bf8.bf16 llvm.amdgcn.cvt.scalef32.pk.bf8.f16
      llvm.amdgcn.cvt.scalef32.pk.bf8.f32 llvm.amdgcn.cvt.scalef32.pk.f16.bf8 llvm.amdgcn.cvt.scalef32.pk.f16.fp4
      llvm.amdgcn.cvt.scalef32.pk.f16.fp8 llvm.amdgcn.cvt.scalef32.pk.f32.bf8 llvm.amdgcn.cvt.scalef32.pk.f32.fp4
      llvm.amdgcn.cvt.scalef32.pk.f32.fp8 llvm.amdgcn.cvt.scalef32.pk.fp4.bf16 llvm.amdgcn.cvt.scalef32.pk.fp4.f16
      llvm.amdgcn.cvt.scalef32.pk.fp4.f32 llvm.amdgcn.cvt.scalef32.pk.fp8.bf16 llvm.amdgcn.cvt.scalef32.pk.fp8.f16
      llvm.amdgcn.cvt.scalef32.pk.fp8.f32 llvm.amdgcn.cvt.scalef32.sr.bf8.bf16 llvm.amdgcn.cvt.scalef32.sr.bf8.f16
      llvm.amdgcn.cvt.scalef32.sr.bf8.f32 llvm.amdgcn.cvt.scalef32.sr.fp8.bf16 llvm.amdgcn.cvt.scalef32.sr.fp8.f16
      llvm.amdgcn.cvt.scalef32.sr.fp8.f32 llvm.amdgcn.cvt.scalef32.sr.pk.fp4.bf16 llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16
      llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32 llvm.amdgcn.fmad.ftz.f16 llvm.amdgcn.s.dcache.wb.vol
    cpus: carrizo fiji iceland stoney tonga tongapro gfx9-4-generic gfx9-generic polaris10 polaris11 gfx90a gfx90c gfx801 gfx802
      gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx942 gfx950
  - of: llvm.amdgcn.interp.p1.f16 llvm.amdgcn.interp.p2.f16
    cpus: carrizo fiji iceland stoney tonga tongapro gfx9-generic gfx10-1-generic gfx10-3-generic polaris10 polaris11 gfx90c gfx801
      gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032
      gfx1033 gfx1034 gfx1035 gfx1036
  - of: llvm.amdgcn.ballot.i32 llvm.amdgcn.flat.atomic.fmax.num.f32.p1.v2bf16 llvm.amdgcn.flat.atomic.fmax.num.f32.p1.v2f16
      llvm.amdgcn.flat.atomic.fmin.num.f32.p1.v2bf16 llvm.amdgcn.flat.atomic.fmin.num.f32.p1.v2f16
      llvm.amdgcn.global.atomic.fmax.num.f32.p1.v2bf16 llvm.amdgcn.global.atomic.fmax.num.f32.p1.v2f16
      llvm.amdgcn.global.atomic.fmin.num.f32.p1.v2bf16 llvm.amdgcn.global.atomic.fmin.num.f32.p1.v2f16 llvm.amdgcn.if.break.i32
      llvm.amdgcn.inverse.ballot.i32 llvm.amdgcn.mov.dpp8.bf16 llvm.amdgcn.mov.dpp8.f16 llvm.amdgcn.mov.dpp8.f32
      llvm.amdgcn.mov.dpp8.i32 llvm.amdgcn.mov.dpp8.i64 llvm.amdgcn.mov.dpp8.p1 llvm.amdgcn.mov.dpp8.v2i32
      llvm.amdgcn.permlane16.bf16 llvm.amdgcn.permlane16.f16 llvm.amdgcn.permlane16.f32 llvm.amdgcn.permlane16.i32
      llvm.amdgcn.permlane16.i64 llvm.amdgcn.permlane16.p1 llvm.amdgcn.permlane16.v2i32 llvm.amdgcn.permlanex16.bf16
      llvm.amdgcn.permlanex16.f16 llvm.amdgcn.permlanex16.f32 llvm.amdgcn.permlanex16.i32 llvm.amdgcn.permlanex16.i64
      llvm.amdgcn.permlanex16.p1 llvm.amdgcn.permlanex16.v2i32 llvm.amdgcn.raw.buffer.atomic.sub.clamp.u32.i32
      llvm.amdgcn.raw.ptr.buffer.atomic.sub.clamp.u32.i32 llvm.amdgcn.s.ttracedata.imm
      llvm.amdgcn.struct.buffer.atomic.sub.clamp.u32.i32 llvm.amdgcn.struct.ptr.buffer.atomic.sub.clamp.u32.i32
    cpus: gfx10-1-generic gfx10-3-generic gfx11-generic gfx12-generic gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032
      gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200 gfx1201 gfx1250
      gfx1251
  - of: llvm.amdgcn.fma.legacy
    cpus: gfx10-3-generic gfx11-generic gfx12-generic gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101
      gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200 gfx1201 gfx1250 gfx1251
  - of: llvm.amdgcn.lds.direct.load.f32 llvm.amdgcn.lds.param.load
    cpus: gfx11-generic gfx12-generic gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200 gfx1201
  - of: llvm.amdgcn.ds.bvh.stack.push4.pop1.rtn llvm.amdgcn.ds.bvh.stack.rtn llvm.amdgcn.exp.row.i32 llvm.amdgcn.interp.inreg.p10
      llvm.amdgcn.interp.inreg.p10.f16 llvm.amdgcn.interp.inreg.p2.f16 llvm.amdgcn.interp.p10.rtz.f16 llvm.amdgcn.interp.p2.rtz.f16
      llvm.amdgcn.s.sendmsg.rtn.i32 llvm.amdgcn.s.sendmsg.rtn.i64 llvm.amdgcn.s.wait.event.export.ready llvm.amdgcn.sudot4
      llvm.amdgcn.sudot8
    cpus: gfx11-generic gfx12-generic gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200 gfx1201 gfx1250
      gfx1251
  - of: llvm.amdgcn.dot4.f32.bf8.bf8 llvm.amdgcn.dot4.f32.bf8.fp8 llvm.amdgcn.dot4.f32.fp8.bf8 llvm.amdgcn.dot4.f32.fp8.fp8
      llvm.amdgcn.global.atomic.ordered.add.b64 llvm.amdgcn.s.wait.bvhcnt llvm.amdgcn.s.wait.expcnt llvm.amdgcn.s.wait.samplecnt
    cpus: gfx12-generic gfx1200 gfx1201
  - of: llvm.amdgcn.ds.bpermute.fi.b32 llvm.amdgcn.ds.bvh.stack.push8.pop1.rtn llvm.amdgcn.ds.bvh.stack.push8.pop2.rtn
      llvm.amdgcn.global.load.tr.b64.v2i32 llvm.amdgcn.permlane16.var llvm.amdgcn.permlanex16.var
      llvm.amdgcn.raw.buffer.atomic.cond.sub.u32.i32 llvm.amdgcn.raw.ptr.buffer.atomic.cond.sub.u32.i32 llvm.amdgcn.s.barrier.init
      llvm.amdgcn.s.barrier.join llvm.amdgcn.s.barrier.leave llvm.amdgcn.s.barrier.signal llvm.amdgcn.s.barrier.signal.isfirst
      llvm.amdgcn.s.barrier.signal.var llvm.amdgcn.s.barrier.wait llvm.amdgcn.s.buffer.prefetch.data llvm.amdgcn.s.cluster.barrier
      llvm.amdgcn.s.get.barrier.state llvm.amdgcn.s.get.named.barrier.state llvm.amdgcn.s.prefetch.data.p1 llvm.amdgcn.s.sleep.var
      llvm.amdgcn.s.wait.dscnt llvm.amdgcn.s.wait.kmcnt llvm.amdgcn.s.wait.loadcnt llvm.amdgcn.s.wait.storecnt
      llvm.amdgcn.struct.buffer.atomic.cond.sub.u32.i32 llvm.amdgcn.struct.ptr.buffer.atomic.cond.sub.u32.i32 llvm.amdgcn.wave.id
    cpus: gfx12-generic gfx1200 gfx1201 gfx1250 gfx1251
  - of: llvm.amdgcn.cvt.sr.bf8.f32 llvm.amdgcn.cvt.sr.fp8.f32
    cpus: gfx12-generic gfx942 gfx950 gfx1200 gfx1201 gfx1250 gfx1251
  - of: llvm.amdgcn.add.max.i32 llvm.amdgcn.add.max.u32 llvm.amdgcn.add.min.i32 llvm.amdgcn.add.min.u32
      llvm.amdgcn.cluster.load.async.to.lds.b128 llvm.amdgcn.cluster.load.async.to.lds.b32
      llvm.amdgcn.cluster.load.async.to.lds.b64 llvm.amdgcn.cluster.load.async.to.lds.b8 llvm.amdgcn.cluster.load.b32.i32
      llvm.amdgcn.cluster.load.b64.v2i32 llvm.amdgcn.cluster.workgroup.flat.id llvm.amdgcn.cos.bf16 llvm.amdgcn.cvt.f16.bf8
      llvm.amdgcn.cvt.f16.fp8 llvm.amdgcn.cvt.f32.fp8.e5m3 llvm.amdgcn.cvt.pk.bf8.f16 llvm.amdgcn.cvt.pk.f16.bf8
      llvm.amdgcn.cvt.pk.f16.fp8 llvm.amdgcn.cvt.pk.fp8.f16 llvm.amdgcn.cvt.pk.fp8.f32.e5m3 llvm.amdgcn.cvt.scale.pk16.bf16.bf6
      llvm.amdgcn.cvt.scale.pk16.bf16.fp6 llvm.amdgcn.cvt.scale.pk16.f16.bf6 llvm.amdgcn.cvt.scale.pk16.f16.fp6
      llvm.amdgcn.cvt.scale.pk16.f32.bf6 llvm.amdgcn.cvt.scale.pk16.f32.fp6 llvm.amdgcn.cvt.scale.pk8.bf16.bf8
      llvm.amdgcn.cvt.scale.pk8.bf16.fp4 llvm.amdgcn.cvt.scale.pk8.bf16.fp8 llvm.amdgcn.cvt.scale.pk8.f16.bf8
      llvm.amdgcn.cvt.scale.pk8.f16.fp4 llvm.amdgcn.cvt.scale.pk8.f16.fp8 llvm.amdgcn.cvt.scale.pk8.f32.bf8
      llvm.amdgcn.cvt.scale.pk8.f32.fp4 llvm.amdgcn.cvt.scale.pk8.f32.fp8 llvm.amdgcn.cvt.scalef32.pk16.bf6.bf16
      llvm.amdgcn.cvt.scalef32.pk16.bf6.f16 llvm.amdgcn.cvt.scalef32.pk16.bf6.f32 llvm.amdgcn.cvt.scalef32.pk16.fp6.bf16
      llvm.amdgcn.cvt.scalef32.pk16.fp6.f16 llvm.amdgcn.cvt.scalef32.pk16.fp6.f32 llvm.amdgcn.cvt.scalef32.pk8.bf8.bf16
      llvm.amdgcn.cvt.scalef32.pk8.bf8.f16 llvm.amdgcn.cvt.scalef32.pk8.bf8.f32 llvm.amdgcn.cvt.scalef32.pk8.fp4.bf16
      llvm.amdgcn.cvt.scalef32.pk8.fp4.f16 llvm.amdgcn.cvt.scalef32.pk8.fp4.f32 llvm.amdgcn.cvt.scalef32.pk8.fp8.bf16
      llvm.amdgcn.cvt.scalef32.pk8.fp8.f16 llvm.amdgcn.cvt.scalef32.pk8.fp8.f32 llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.bf16
      llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f16 llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f32 llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.bf16
      llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f16 llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f32 llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.bf16
      llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f16 llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f32 llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.bf16
      llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f16 llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f32 llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.bf16
      llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f16 llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f32 llvm.amdgcn.cvt.sr.bf8.f16
      llvm.amdgcn.cvt.sr.fp8.f16 llvm.amdgcn.cvt.sr.fp8.f32.e5m3 llvm.amdgcn.cvt.sr.pk.bf16.f32 llvm.amdgcn.cvt.sr.pk.f16.f32
      llvm.amdgcn.ds.atomic.async.barrier.arrive.b64 llvm.amdgcn.ds.atomic.barrier.arrive.rtn.b64 llvm.amdgcn.ds.load.tr4.b64.v2i32
      llvm.amdgcn.ds.load.tr8.b64.v2i32 llvm.amdgcn.exp2.bf16 llvm.amdgcn.flat.load.monitor.b32.i32
      llvm.amdgcn.flat.load.monitor.b64.v2i32 llvm.amdgcn.flat.prefetch llvm.amdgcn.global.load.async.to.lds.b128
      llvm.amdgcn.global.load.async.to.lds.b32 llvm.amdgcn.global.load.async.to.lds.b64 llvm.amdgcn.global.load.async.to.lds.b8
      llvm.amdgcn.global.load.monitor.b32.i32 llvm.amdgcn.global.load.monitor.b64.v2i32 llvm.amdgcn.global.load.tr4.b64.v2i32
      llvm.amdgcn.global.prefetch llvm.amdgcn.global.store.async.from.lds.b128 llvm.amdgcn.global.store.async.from.lds.b32
      llvm.amdgcn.global.store.async.from.lds.b64 llvm.amdgcn.global.store.async.from.lds.b8 llvm.amdgcn.log.bf16
      llvm.amdgcn.perm.pk16.b4.u4 llvm.amdgcn.perm.pk16.b6.u4 llvm.amdgcn.perm.pk16.b8.u4 llvm.amdgcn.permlane.bcast
      llvm.amdgcn.permlane.down llvm.amdgcn.permlane.idx.gen llvm.amdgcn.permlane.up llvm.amdgcn.permlane.xor
      llvm.amdgcn.pk.add.max.i16 llvm.amdgcn.pk.add.max.u16 llvm.amdgcn.pk.add.min.i16 llvm.amdgcn.pk.add.min.u16
      llvm.amdgcn.rcp.bf16 llvm.amdgcn.rsq.bf16 llvm.amdgcn.rsq.clamp.bf16 llvm.amdgcn.s.monitor.sleep llvm.amdgcn.s.setprio.inc.wg
      llvm.amdgcn.s.wait.asynccnt llvm.amdgcn.s.wait.tensorcnt llvm.amdgcn.s.wakeup.barrier llvm.amdgcn.sat.pk4.i4.i8
      llvm.amdgcn.sat.pk4.u4.u8 llvm.amdgcn.sin.bf16 llvm.amdgcn.sqrt.bf16 llvm.amdgcn.tanh.bf16 llvm.amdgcn.tanh.f16
      llvm.amdgcn.tanh.f32 llvm.amdgcn.tensor.load.to.lds llvm.amdgcn.tensor.load.to.lds.d2 llvm.amdgcn.tensor.store.from.lds
      llvm.amdgcn.tensor.store.from.lds.d2
    cpus: gfx1250 gfx1251
  - of: llvm.amdgcn.fmed3.f16 llvm.amdgcn.s.bitreplicate
    cpus: gfx9-4-generic gfx9-generic gfx10-1-generic gfx10-3-generic gfx11-generic gfx12-generic gfx90a gfx90c gfx900 gfx902
      gfx904 gfx906 gfx908 gfx909 gfx942 gfx950 gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035
      gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200 gfx1201 gfx1250 gfx1251
  - of: llvm.amdgcn.global.load.lds llvm.amdgcn.load.to.lds.p1 llvm.amdgcn.pops.exiting.wave.id llvm.amdgcn.raw.buffer.load.lds
      llvm.amdgcn.raw.ptr.buffer.load.lds llvm.amdgcn.struct.buffer.load.lds llvm.amdgcn.struct.ptr.buffer.load.lds
    cpus: gfx9-4-generic gfx9-generic gfx10-1-generic gfx10-3-generic gfx90a gfx90c gfx900 gfx902 gfx904 gfx906 gfx908 gfx909
      gfx942 gfx950 gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036
  - of: llvm.amdgcn.mfma.f32.16x16x16bf16.1k llvm.amdgcn.mfma.f32.16x16x4bf16.1k llvm.amdgcn.mfma.f32.32x32x4bf16.1k
      llvm.amdgcn.mfma.f32.32x32x8bf16.1k llvm.amdgcn.mfma.f32.4x4x4bf16.1k llvm.amdgcn.mfma.f64.16x16x4f64
      llvm.amdgcn.mfma.f64.4x4x4f64
    cpus: gfx9-4-generic gfx90a gfx942 gfx950
  - of: llvm.amdgcn.raw.buffer.atomic.fadd.f64 llvm.amdgcn.raw.ptr.buffer.atomic.fadd.f64 llvm.amdgcn.struct.buffer.atomic.fadd.f64
      llvm.amdgcn.struct.ptr.buffer.atomic.fadd.f64
    cpus: gfx9-4-generic gfx90a gfx942 gfx950 gfx1250 gfx1251
  - of: llvm.amdgcn.mfma.i32.16x16x32.i8 llvm.amdgcn.mfma.i32.32x32x16.i8 llvm.amdgcn.smfmac.f32.16x16x32.bf16
      llvm.amdgcn.smfmac.f32.16x16x32.f16 llvm.amdgcn.smfmac.f32.32x32x16.bf16 llvm.amdgcn.smfmac.f32.32x32x16.f16
      llvm.amdgcn.smfmac.i32.16x16x64.i8 llvm.amdgcn.smfmac.i32.32x32x32.i8
    cpus: gfx9-4-generic gfx942 gfx950
  - of: llvm.amdgcn.mfma.f32.16x16x32.bf8.bf8 llvm.amdgcn.mfma.f32.16x16x32.bf8.fp8 llvm.amdgcn.mfma.f32.16x16x32.fp8.bf8
      llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8 llvm.amdgcn.mfma.f32.32x32x16.bf8.bf8 llvm.amdgcn.mfma.f32.32x32x16.bf8.fp8
      llvm.amdgcn.mfma.f32.32x32x16.fp8.bf8 llvm.amdgcn.mfma.f32.32x32x16.fp8.fp8 llvm.amdgcn.smfmac.f32.16x16x64.bf8.bf8
      llvm.amdgcn.smfmac.f32.16x16x64.bf8.fp8 llvm.amdgcn.smfmac.f32.16x16x64.fp8.bf8 llvm.amdgcn.smfmac.f32.16x16x64.fp8.fp8
      llvm.amdgcn.smfmac.f32.32x32x32.bf8.bf8 llvm.amdgcn.smfmac.f32.32x32x32.bf8.fp8 llvm.amdgcn.smfmac.f32.32x32x32.fp8.bf8
      llvm.amdgcn.smfmac.f32.32x32x32.fp8.fp8
    cpus: gfx942 gfx950
  - of: llvm.amdgcn.cvt.scalef32.2xpk16.bf6.f32 llvm.amdgcn.cvt.scalef32.2xpk16.fp6.f32 llvm.amdgcn.cvt.scalef32.pk32.bf16.bf6
      llvm.amdgcn.cvt.scalef32.pk32.bf16.fp6 llvm.amdgcn.cvt.scalef32.pk32.bf6.bf16 llvm.amdgcn.cvt.scalef32.pk32.bf6.f16
      llvm.amdgcn.cvt.scalef32.pk32.f16.bf6 llvm.amdgcn.cvt.scalef32.pk32.f16.fp6 llvm.amdgcn.cvt.scalef32.pk32.f32.bf6
      llvm.amdgcn.cvt.scalef32.pk32.f32.fp6 llvm.amdgcn.cvt.scalef32.pk32.fp6.bf16 llvm.amdgcn.cvt.scalef32.pk32.fp6.f16
      llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.bf16 llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f16 llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f32
      llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.bf16 llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f16 llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f32
      llvm.amdgcn.cvt.sr.bf16.f32 llvm.amdgcn.cvt.sr.f16.f32 llvm.amdgcn.ds.read.tr4.b64.v2i32 llvm.amdgcn.ds.read.tr8.b64.v2i32
      llvm.amdgcn.mfma.f32.16x16x32.bf16 llvm.amdgcn.mfma.f32.16x16x32.f16 llvm.amdgcn.mfma.f32.32x32x16.bf16
      llvm.amdgcn.mfma.f32.32x32x16.f16 llvm.amdgcn.mfma.i32.16x16x64.i8 llvm.amdgcn.mfma.i32.32x32x32.i8
      llvm.amdgcn.permlane32.swap llvm.amdgcn.smfmac.f32.16x16x128.bf8.bf8 llvm.amdgcn.smfmac.f32.16x16x128.bf8.fp8
      llvm.amdgcn.smfmac.f32.16x16x128.fp8.bf8 llvm.amdgcn.smfmac.f32.16x16x128.fp8.fp8 llvm.amdgcn.smfmac.f32.16x16x64.bf16
      llvm.amdgcn.smfmac.f32.16x16x64.f16 llvm.amdgcn.smfmac.f32.32x32x32.bf16 llvm.amdgcn.smfmac.f32.32x32x32.f16
      llvm.amdgcn.smfmac.f32.32x32x64.bf8.bf8 llvm.amdgcn.smfmac.f32.32x32x64.bf8.fp8 llvm.amdgcn.smfmac.f32.32x32x64.fp8.bf8
      llvm.amdgcn.smfmac.f32.32x32x64.fp8.fp8 llvm.amdgcn.smfmac.i32.16x16x128.i8 llvm.amdgcn.smfmac.i32.32x32x64.i8
    cpus: gfx950
  - of: llvm.amdgcn.ashr.pk.i8.i32 llvm.amdgcn.ashr.pk.u8.i32 llvm.amdgcn.bitop3.i32 llvm.amdgcn.permlane16.swap
      llvm.amdgcn.prng.b32
    cpus: gfx950 gfx1250 gfx1251
  - of: llvm.amdgcn.flat.atomic.fmax.num.f64.p1.f32 llvm.amdgcn.flat.atomic.fmin.num.f64.p1.f32
      llvm.amdgcn.global.atomic.fmax.num.f64.p1.f32 llvm.amdgcn.global.atomic.fmin.num.f64.p1.f32
    cpus: hainan oland pitcairn tahiti verde gfx10-1-generic gfx10-3-generic gfx600 gfx601 gfx602 gfx1010 gfx1011 gfx1012 gfx1013
      gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036
  - of: llvm.amdgcn.flat.atomic.fmax.num.f64.p1.f64 llvm.amdgcn.flat.atomic.fmin.num.f64.p1.f64
      llvm.amdgcn.global.atomic.fmax.num.f64.p1.f64 llvm.amdgcn.global.atomic.fmin.num.f64.p1.f64
    cpus: hainan oland pitcairn tahiti verde gfx9-4-generic gfx10-1-generic gfx10-3-generic gfx90a gfx600 gfx601 gfx602 gfx942
      gfx950 gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1250 gfx1251
  - of: llvm.amdgcn.raw.buffer.atomic.fadd.v2f16 llvm.amdgcn.raw.ptr.buffer.atomic.fadd.v2f16
      llvm.amdgcn.struct.buffer.atomic.fadd.v2f16 llvm.amdgcn.struct.ptr.buffer.atomic.fadd.v2f16
    features: atomic-buffer-global-pk-add-f16-insts
    cpus: gfx9-4-generic gfx12-generic gfx90a gfx942 gfx950 gfx1200 gfx1201 gfx1250 gfx1251
  - of: llvm.amdgcn.raw.buffer.atomic.fadd.v2bf16 llvm.amdgcn.raw.ptr.buffer.atomic.fadd.v2bf16
      llvm.amdgcn.struct.buffer.atomic.fadd.v2bf16 llvm.amdgcn.struct.ptr.buffer.atomic.fadd.v2bf16
    features: atomic-buffer-pk-add-bf16-inst
    cpus: gfx12-generic gfx950 gfx1200 gfx1201 gfx1250 gfx1251
  - of: llvm.amdgcn.raw.buffer.atomic.fadd.f32 llvm.amdgcn.raw.ptr.buffer.atomic.fadd.f32 llvm.amdgcn.struct.buffer.atomic.fadd.f32
      llvm.amdgcn.struct.ptr.buffer.atomic.fadd.f32
    features: atomic-fadd-rtn-insts
    cpus: gfx9-4-generic gfx11-generic gfx12-generic gfx90a gfx942 gfx950 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152
      gfx1153 gfx1200 gfx1201 gfx1250 gfx1251
  - of: llvm.amdgcn.raw.buffer.atomic.fmax.f64 llvm.amdgcn.raw.buffer.atomic.fmin.f64 llvm.amdgcn.raw.ptr.buffer.atomic.fmax.f64
      llvm.amdgcn.raw.ptr.buffer.atomic.fmin.f64 llvm.amdgcn.struct.buffer.atomic.fmax.f64
      llvm.amdgcn.struct.buffer.atomic.fmin.f64 llvm.amdgcn.struct.ptr.buffer.atomic.fmax.f64
      llvm.amdgcn.struct.ptr.buffer.atomic.fmin.f64
    features: atomic-fmin-fmax-global-f64
    cpus: bonaire hainan hawaii kabini kaveri mullins oland pitcairn tahiti verde gfx9-4-generic gfx10-1-generic gfx10-3-generic
      gfx90a gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx942 gfx950 gfx1010 gfx1011 gfx1012 gfx1013 gfx1030
      gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1250 gfx1251
  - of: llvm.amdgcn.image.bvh.dual.intersect.ray llvm.amdgcn.image.bvh8.intersect.ray
    features: bvh-dual-bvh-8-insts
    cpus: gfx12-generic gfx1200 gfx1201
  - of: llvm.amdgcn.sdot2 llvm.amdgcn.udot2
    features: dot1-insts
    cpus: gfx9-4-generic gfx10-3-generic gfx90a gfx906 gfx908 gfx942 gfx950 gfx1011 gfx1012 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034
      gfx1035 gfx1036
  - of: llvm.amdgcn.fdot2
    features: dot10-insts
    cpus: gfx9-4-generic gfx10-3-generic gfx11-generic gfx12-generic gfx90a gfx906 gfx908 gfx942 gfx950 gfx1011 gfx1012 gfx1030
      gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200
      gfx1201
  - of: llvm.amdgcn.fdot2.f32.bf16
    features: dot12-insts
    cpus: gfx11-generic gfx12-generic gfx950 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200 gfx1201
  - of: input.a.f16 input.a.f32 input.a.f64 input.a.i16 input.a.i32 input.a.i64 input.a.v16f32 input.a.v16i16 input.a.v16i32
      input.a.v2f64 input.a.v2i64 input.a.v32f32 input.a.v32i16 input.a.v32i32 input.a.v4f32 input.a.v4f64 input.a.v4i32
      input.a.v4i64 input.a.v8f32 input.a.v8f64 input.a.v8i16 input.a.v8i32 input.a.v8i64 llvm.amdgcn.mfma.f32.16x16x16f16
      llvm.amdgcn.mfma.f32.16x16x1f32 llvm.amdgcn.mfma.f32.16x16x4f16 llvm.amdgcn.mfma.f32.16x16x4f32
      llvm.amdgcn.mfma.f32.32x32x1f32 llvm.amdgcn.mfma.f32.32x32x2f32 llvm.amdgcn.mfma.f32.32x32x4f16
      llvm.amdgcn.mfma.f32.32x32x8f16 llvm.amdgcn.mfma.f32.4x4x1f32 llvm.amdgcn.mfma.f32.4x4x4f16 llvm.amdgcn.mfma.i32.16x16x4i8
      llvm.amdgcn.mfma.i32.32x32x4i8 llvm.amdgcn.mfma.i32.4x4x4i8 output.a.f16 output.a.f32 output.a.f64 output.a.i16 output.a.i32
      output.a.i64 output.a.v16f32 output.a.v16i16 output.a.v16i32 output.a.v2f64 output.a.v2i64 output.a.v32f32 output.a.v32i16
      output.a.v32i32 output.a.v4f32 output.a.v4f64 output.a.v4i32 output.a.v4i64 output.a.v8f32 output.a.v8f64 output.a.v8i16
      output.a.v8i32 output.a.v8i64
    features: dot3-insts
    cpus: gfx9-4-generic gfx90a gfx908 gfx942 gfx950
  - of: llvm.amdgcn.sdot4 llvm.amdgcn.sdot8 llvm.amdgcn.udot4 llvm.amdgcn.udot8
    features: dot7-insts
    cpus: gfx9-4-generic gfx10-3-generic gfx11-generic gfx12-generic gfx90a gfx906 gfx908 gfx942 gfx950 gfx1011 gfx1012 gfx1030
      gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200
      gfx1201 gfx1250 gfx1251
  - of: llvm.amdgcn.fdot2.bf16.bf16 llvm.amdgcn.fdot2.f16.f16
    features: dot9-insts
    cpus: gfx11-generic gfx12-generic gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200 gfx1201
  - of: atomicrmw.add.i16 atomicrmw.add.i32 atomicrmw.add.i64 atomicrmw.add.i8 atomicrmw.and.i16 atomicrmw.and.i32
      atomicrmw.and.i64 atomicrmw.and.i8 atomicrmw.fadd.bf16 atomicrmw.fadd.f16 atomicrmw.fadd.f32 atomicrmw.fadd.f64
      atomicrmw.fmax.bf16 atomicrmw.fmax.f16 atomicrmw.fmax.f32 atomicrmw.fmax.f64 atomicrmw.fmaximum.bf16 atomicrmw.fmaximum.f16
      atomicrmw.fmaximum.f32 atomicrmw.fmaximum.f64 atomicrmw.fmin.bf16 atomicrmw.fmin.f16 atomicrmw.fmin.f32 atomicrmw.fmin.f64
      atomicrmw.fminimum.bf16 atomicrmw.fminimum.f16 atomicrmw.fminimum.f32 atomicrmw.fminimum.f64 atomicrmw.fsub.bf16
      atomicrmw.fsub.f16 atomicrmw.fsub.f32 atomicrmw.fsub.f64 atomicrmw.max.i16 atomicrmw.max.i32 atomicrmw.max.i64
      atomicrmw.max.i8 atomicrmw.min.i16 atomicrmw.min.i32 atomicrmw.min.i64 atomicrmw.min.i8 atomicrmw.nand.i16 atomicrmw.nand.i32
      atomicrmw.nand.i64 atomicrmw.nand.i8 atomicrmw.or.i16 atomicrmw.or.i32 atomicrmw.or.i64 atomicrmw.or.i8 atomicrmw.sub.i16
      atomicrmw.sub.i32 atomicrmw.sub.i64 atomicrmw.sub.i8 atomicrmw.udec_wrap.i16 atomicrmw.udec_wrap.i32 atomicrmw.udec_wrap.i64
      atomicrmw.udec_wrap.i8 atomicrmw.uinc_wrap.i16 atomicrmw.uinc_wrap.i32 atomicrmw.uinc_wrap.i64 atomicrmw.uinc_wrap.i8
      atomicrmw.umax.i16 atomicrmw.umax.i32 atomicrmw.umax.i64 atomicrmw.umax.i8 atomicrmw.umin.i16 atomicrmw.umin.i32
      atomicrmw.umin.i64 atomicrmw.umin.i8 atomicrmw.usub_cond.i16 atomicrmw.usub_cond.i32 atomicrmw.usub_cond.i64
      atomicrmw.usub_cond.i8 atomicrmw.usub_sat.i16 atomicrmw.usub_sat.i64 atomicrmw.usub_sat.i8 atomicrmw.xchg.bf16
      atomicrmw.xchg.f16 atomicrmw.xchg.f32 atomicrmw.xchg.f64 atomicrmw.xchg.i16 atomicrmw.xchg.i32 atomicrmw.xchg.i64
      atomicrmw.xchg.i8 atomicrmw.xor.i16 atomicrmw.xor.i32 atomicrmw.xor.i64 atomicrmw.xor.i8 cmpxchg.i16 cmpxchg.i32 cmpxchg.i64
      cmpxchg.i8 load.acquire.bf16 load.acquire.f16 load.acquire.f32 load.acquire.f64 load.acquire.i16 load.acquire.i32
      load.acquire.i64 load.acquire.i8 load.monotonic.bf16 load.monotonic.f16 load.monotonic.f32 load.monotonic.f64
      load.monotonic.i16 load.monotonic.i32 load.monotonic.i64 load.monotonic.i8 load.seq_cst.bf16 load.seq_cst.f16
      load.seq_cst.f32 load.seq_cst.f64 load.seq_cst.i16 load.seq_cst.i32 load.seq_cst.i64 load.seq_cst.i8 store.monotonic.bf16
      store.monotonic.f16 store.monotonic.f32 store.monotonic.f64 store.monotonic.i16 store.monotonic.i32 store.monotonic.i64
      store.monotonic.i8 store.release.bf16 store.release.f16 store.release.f32 store.release.f64 store.release.i16
      store.release.i32 store.release.i64 store.release.i8 store.seq_cst.bf16 store.seq_cst.f16 store.seq_cst.f32 store.seq_cst.f64
      store.seq_cst.i16 store.seq_cst.i32 store.seq_cst.i64 store.seq_cst.i8
    features: flat-address-space
    cpus: bonaire carrizo fiji hawaii iceland kabini kaveri mullins stoney tonga tongapro gfx9-4-generic gfx9-generic
      gfx10-1-generic gfx10-3-generic polaris10 gfx11-generic polaris11 gfx12-generic gfx90a gfx90c gfx700 gfx701 gfx702 gfx703
      gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx942 gfx950 gfx1010 gfx1011
      gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151
      gfx1152 gfx1153 gfx1200 gfx1201 gfx1250 gfx1251
  - of: llvm.amdgcn.cvt.f32.bf8 llvm.amdgcn.cvt.f32.fp8 llvm.amdgcn.cvt.pk.bf8.f32 llvm.amdgcn.cvt.pk.f32.bf8
      llvm.amdgcn.cvt.pk.f32.fp8 llvm.amdgcn.cvt.pk.fp8.f32
    features: fp8-conversion-insts
    cpus: gfx12-generic gfx942 gfx950 gfx1200 gfx1201 gfx1250 gfx1251
  - of: llvm.amdgcn.ds.add.gs.reg.rtn.i32 llvm.amdgcn.ds.add.gs.reg.rtn.i64 llvm.amdgcn.ds.sub.gs.reg.rtn.i32
      llvm.amdgcn.ds.sub.gs.reg.rtn.i64
    features: gfx11
    cpus: gfx11-generic gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153
  - of: llvm.amdgcn.ds.gws.barrier llvm.amdgcn.ds.gws.init llvm.amdgcn.ds.gws.sema.br llvm.amdgcn.ds.gws.sema.p
      llvm.amdgcn.ds.gws.sema.v
    features: gws
    cpus: bonaire carrizo fiji hainan hawaii iceland kabini kaveri mullins oland pitcairn stoney tahiti tonga tongapro verde
      gfx9-4-generic gfx9-generic gfx10-1-generic gfx10-3-generic polaris10 gfx11-generic polaris11 gfx90a gfx90c gfx600 gfx601
      gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909
      gfx942 gfx950 gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102
      gfx1103 gfx1150 gfx1151 gfx1152 gfx1153
  - of: llvm.amdgcn.fmad.ftz.f32
    features: mad-mac-f32-insts
    cpus: bonaire carrizo fiji hainan hawaii iceland kabini kaveri mullins oland pitcairn stoney tahiti tonga tongapro verde
      gfx9-generic gfx10-1-generic polaris10 polaris11 gfx90a gfx90c gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705
      gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx1010 gfx1011 gfx1012 gfx1013
  - of: llvm.amdgcn.s.memrealtime
    features: s-memrealtime
    cpus: carrizo fiji iceland stoney tonga tongapro gfx9-4-generic gfx9-generic gfx10-1-generic gfx10-3-generic polaris10
      polaris11 gfx90a gfx90c gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx942 gfx950 gfx1010
      gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036
  - of: llvm.amdgcn.s.memtime
    features: s-memtime-inst
    cpus: bonaire carrizo fiji hainan hawaii iceland kabini kaveri mullins oland pitcairn stoney tahiti tonga tongapro verde
      gfx9-4-generic gfx9-generic gfx10-1-generic gfx10-3-generic polaris10 polaris11 gfx90a gfx90c gfx600 gfx601 gfx602 gfx700
      gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx942 gfx950
      gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036
  - of: llvm.amdgcn.buffer.wbinvl1.sc
    features: southern-islands
    cpus: hainan oland pitcairn tahiti verde gfx600 gfx601 gfx602
  - of: llvm.amdgcn.fcmp.v2i32.f16 llvm.amdgcn.fcmp.v2i32.f32 llvm.amdgcn.if.break.i64 llvm.amdgcn.if.break.v2i32
    features: wavefrontsize64
    cpus: bonaire carrizo fiji hainan hawaii iceland kabini kaveri mullins oland pitcairn stoney tahiti tonga tongapro verde
      gfx9-4-generic gfx9-generic polaris10 polaris11 gfx90a gfx90c gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705
      gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx942 gfx950
