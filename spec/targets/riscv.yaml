# Written by gen/survey; docs/spec.md describes the notation.
release: 22
features:
  32bit: ""
  64bit: ""
  a: zaamo zalrsc
  add-load-fusion: ""
  addi-load-fusion: ""
  andes45: ""
  auipc-addi-fusion: ""
  auipc-load-fusion: ""
  b: zba zbb zbs
  bfext-fusion: ""
  c: zca
  conditional-cmv-fusion: ""
  d: f
  disable-latency-sched-heuristic: ""
  disable-misched-load-clustering: ""
  disable-misched-store-clustering: ""
  disable-postmisched-load-clustering: ""
  disable-postmisched-store-clustering: ""
  dlen-factor-2: ""
  e: ""
  enable-vsetvli-sched-heuristic: ""
  exact-asm: ""
  experimental: ""
  experimental-p: ""
  experimental-rvm23u32: 32bit b i m zce zcmop zicbop zicond zihintntl zihintpause zimop
  experimental-smpmpmt: ""
  experimental-svukte: ""
  experimental-xrivosvisni: ""
  experimental-xrivosvizip: ""
  experimental-xsfmclic: ""
  experimental-xsfsclic: ""
  experimental-zibi: ""
  experimental-zicfilp: zicsr
  experimental-zicfiss: zicsr zimop
  experimental-zvbc32e: zve32x
  experimental-zvfbfa: zfbfmin zve32f
  experimental-zvfofp8min: zve32f
  experimental-zvkgs: zvkg
  experimental-zvqdotq: zve32x
  f: zicsr
  forced-atomics: ""
  h: ""
  i: ""
  ld-add-fusion: ""
  log-vrgather: ""
  lui-addi-fusion: ""
  lui-load-fusion: ""
  m: zmmul
  mips-p8700: ""
  no-default-unroll: ""
  no-sink-splat-operands: ""
  no-trailing-seq-cst-fence: ""
  optimized-nf2-segment-load-store: ""
  optimized-nf3-segment-load-store: ""
  optimized-nf4-segment-load-store: ""
  optimized-nf5-segment-load-store: ""
  optimized-nf6-segment-load-store: ""
  optimized-nf7-segment-load-store: ""
  optimized-nf8-segment-load-store: ""
  optimized-zero-stride-load: ""
  permissive-zalrsc: ""
  predictable-select-expensive: ""
  prefer-vsetvli-over-read-vlenb: ""
  prefer-w-inst: ""
  q: d
  relax: ""
  reserve-x1: ""
  reserve-x10: ""
  reserve-x11: ""
  reserve-x12: ""
  reserve-x13: ""
  reserve-x14: ""
  reserve-x15: ""
  reserve-x16: ""
  reserve-x17: ""
  reserve-x18: ""
  reserve-x19: ""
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
  reserve-x29: ""
  reserve-x3: ""
  reserve-x30: ""
  reserve-x31: ""
  reserve-x4: ""
  reserve-x5: ""
  reserve-x6: ""
  reserve-x7: ""
  reserve-x8: ""
  reserve-x9: ""
  rva20s64: 64bit a c d f i m ssccptr sstvala sstvecd svade svbare za128rs ziccamoa ziccif zicclsm ziccrse zicntr zicsr zifencei
  rva20u64: 64bit a c d f i m za128rs ziccamoa ziccif zicclsm ziccrse zicntr zicsr
  rva22s64: 64bit a b c d f i m ssccptr sscounterenw sstvala sstvecd svade svbare svinval svpbmt za64rs zfhmin zic64b zicbom zicbop
      zicboz ziccamoa ziccif zicclsm ziccrse zicntr zicsr zifencei zihintpause zihpm zkt
  rva22u64: 64bit a b c d f i m za64rs zfhmin zic64b zicbom zicbop zicboz ziccamoa ziccif zicclsm ziccrse zicntr zicsr zihintpause
      zihpm zkt
  rva23s64: 64bit a b c d f i m sha ssccptr sscofpmf sscounterenw ssnpm sstc sstvala sstvecd ssu64xl supm svade svbare svinval
      svnapot svpbmt v za64rs zawrs zcb zcmop zfa zfhmin zic64b zicbom zicbop zicboz ziccamoa ziccif zicclsm ziccrse zicntr zicond
      zicsr zifencei zihintntl zihintpause zihpm zimop zkt zvbb zvfhmin zvkt
  rva23u64: 64bit a b c d f i m supm v za64rs zawrs zcb zcmop zfa zfhmin zic64b zicbom zicbop zicboz ziccamoa ziccif zicclsm
      ziccrse zicntr zicond zicsr zihintntl zihintpause zihpm zimop zkt zvbb zvfhmin zvkt
  rvb23s64: 64bit a b c d f i m ssccptr sscofpmf sscounterenw sstc sstvala sstvecd ssu64xl svade svbare svinval svnapot svpbmt
      za64rs zawrs zcb zcmop zfa zic64b zicbom zicbop zicboz ziccamoa ziccif zicclsm ziccrse zicntr zicond zicsr zifencei zihintntl
      zihintpause zihpm zimop zkt
  rvb23u64: 64bit a b c d f i m za64rs zawrs zcb zcmop zfa zic64b zicbom zicbop zicboz ziccamoa ziccif zicclsm ziccrse zicntr
      zicond zicsr zihintntl zihintpause zihpm zimop zkt
  rvi20u32: 32bit i
  rvi20u64: 64bit i
  save-restore: ""
  sdext: ""
  sdtrig: ""
  sha: h shcounterenw shgatpa shtvala shvsatpa shvstvala shvstvecd ssstateen
  shcounterenw: ""
  shgatpa: ""
  shifted-zextw-fusion: ""
  shlcofideleg: ""
  short-forward-branch-ialu: ""
  short-forward-branch-iload: short-forward-branch-ialu
  short-forward-branch-iminmax: short-forward-branch-ialu
  short-forward-branch-imul: short-forward-branch-ialu
  shtvala: ""
  shvsatpa: ""
  shvstvala: ""
  shvstvecd: ""
  shxadd-load-fusion: ""
  sifive7: ""
  single-element-vec-fp64: ""
  smaia: ""
  smcdeleg: ""
  smcntrpmf: ""
  smcsrind: ""
  smctr: sscsrind
  smdbltrp: zicsr
  smepmp: ""
  smmpm: ""
  smnpm: ""
  smrnmi: ""
  smstateen: ""
  ssaia: ""
  ssccfg: ""
  ssccptr: ""
  sscofpmf: ""
  sscounterenw: ""
  sscsrind: ""
  ssctr: sscsrind
  ssdbltrp: zicsr
  ssnpm: ""
  sspm: ""
  ssqosid: ""
  ssstateen: ""
  ssstrict: ""
  sstc: ""
  sstvala: ""
  sstvecd: ""
  ssu64xl: ""
  supm: ""
  svade: ""
  svadu: ""
  svbare: ""
  svinval: ""
  svnapot: ""
  svpbmt: ""
  svvptc: ""
  tagged-globals: ""
  unaligned-scalar-mem: ""
  unaligned-vector-mem: ""
  use-postra-scheduler: ""
  v: zve64d zvl128b
  ventana-veyron: ""
  vl-dependent-latency: ""
  vxrm-pipeline-flush: ""
  xandesbfhcvt: f
  xandesperf: ""
  xandesvbfhcvt: zve32f
  xandesvdot: zve32x
  xandesvpackfph: f
  xandesvsinth: zve32x
  xandesvsintload: zve32x
  xcvalu: ""
  xcvbi: ""
  xcvbitmanip: ""
  xcvelw: ""
  xcvmac: ""
  xcvmem: ""
  xcvsimd: ""
  xmipscbop: ""
  xmipscmov: ""
  xmipsexectl: ""
  xmipslsp: ""
  xqccmp: zca
  xqci: xqcia xqciac xqcibi xqcibm xqcicli xqcicm xqcics xqcicsr xqciint xqciio xqcilb xqcili xqcilia xqcilo xqcilsm xqcisim
      xqcisls xqcisync
  xqcia: ""
  xqciac: zca
  xqcibi: zca
  xqcibm: zca
  xqcicli: ""
  xqcicm: zca
  xqcics: ""
  xqcicsr: ""
  xqciint: zca
  xqciio: ""
  xqcilb: zca
  xqcili: zca
  xqcilia: zca
  xqcilo: zca
  xqcilsm: ""
  xqcisim: zca
  xqcisls: ""
  xqcisync: zca
  xsfcease: ""
  xsfmm128t: xsfmmbase zvl512b
  xsfmm16t: xsfmmbase zvl64b
  xsfmm32a16f: xsfmmbase zve32f
  xsfmm32a32f: xsfmmbase zve32f
  xsfmm32a8f: xsfmmbase zve32f
  xsfmm32a8i: xsfmmbase
  xsfmm32t: xsfmmbase zvl128b
  xsfmm64a64f: xsfmmbase zve64d
  xsfmm64t: xsfmmbase zvl256b
  xsfmmbase: zve32x
  xsfvcp: zve32x
  xsfvfbfexp16e: ""
  xsfvfexp16e: zvfh
  xsfvfexp32e: zve32f
  xsfvfexpa: zve32f
  xsfvfexpa64e: xsfvfexpa zve64d
  xsfvfnrclipxfqf: zve32f
  xsfvfwmaccqqq: zvfbfmin zvl128b
  xsfvqmaccdod: zve32x zvl128b
  xsfvqmaccqoq: zve32x zvl256b
  xsifivecdiscarddlone: ""
  xsifivecflushdlone: ""
  xsmtvdot: zve32f
  xtheadba: ""
  xtheadbb: ""
  xtheadbs: ""
  xtheadcmo: ""
  xtheadcondmov: ""
  xtheadfmemidx: ""
  xtheadmac: ""
  xtheadmemidx: ""
  xtheadmempair: ""
  xtheadsync: ""
  xtheadvdot: v
  xventanacondops: ""
  xwchc: zca
  za128rs: ""
  za64rs: ""
  zaamo: ""
  zabha: zaamo
  zacas: zaamo
  zalasr: ""
  zalrsc: ""
  zama16b: ""
  zawrs: ""
  zba: ""
  zbb: ""
  zbc: ""
  zbkb: ""
  zbkc: ""
  zbkx: ""
  zbs: ""
  zca: ""
  zcb: zca
  zcd: d zca
  zce: zca zcb zcmp zcmt
  zcf: f zca
  zclsd: zca zilsd
  zcmop: zca
  zcmp: zca
  zcmt: zca zicsr
  zdinx: zfinx
  zexth-fusion: ""
  zextw-fusion: ""
  zfa: f
  zfbfmin: f
  zfh: zfhmin
  zfhmin: f
  zfinx: zicsr
  zhinx: zhinxmin
  zhinxmin: zfinx
  zic64b: ""
  zicbom: ""
  zicbop: ""
  zicboz: ""
  ziccamoa: ""
  ziccamoc: ""
  ziccif: ""
  zicclsm: ""
  ziccrse: ""
  zicntr: zicsr
  zicond: ""
  zicsr: ""
  zifencei: ""
  zihintntl: ""
  zihintpause: ""
  zihpm: zicsr
  zilsd: ""
  zilsd-4byte-align: ""
  zimop: ""
  zk: zkn zkr zkt
  zkn: zbkb zbkc zbkx zknd zkne zknh
  zknd: ""
  zkne: ""
  zknh: ""
  zkr: ""
  zks: zbkb zbkc zbkx zksed zksh
  zksed: ""
  zksh: ""
  zkt: ""
  zmmul: ""
  ztso: ""
  zvbb: zvkb
  zvbc: zve64x
  zve32f: f zve32x
  zve32x: zicsr zvl32b
  zve64d: d zve64f
  zve64f: zve32f zve64x
  zve64x: zve32x zvl64b
  zvfbfmin: zve32f
  zvfbfwma: zfbfmin zvfbfmin
  zvfh: zfhmin zvfhmin
  zvfhmin: zve32f
  zvkb: zve32x
  zvkg: zve32x
  zvkn: zvkb zvkned zvknhb zvkt
  zvknc: zvbc zvkn
  zvkned: zve32x
  zvkng: zvkg zvkn
  zvknha: zve32x
  zvknhb: zve64x
  zvks: zvkb zvksed zvksh zvkt
  zvksc: zvbc zvks
  zvksed: zve32x
  zvksg: zvkg zvks
  zvksh: zve32x
  zvkt: ""
  zvl1024b: zvl512b
  zvl128b: zvl64b
  zvl16384b: zvl8192b
  zvl2048b: zvl1024b
  zvl256b: zvl128b
  zvl32768b: zvl16384b
  zvl32b: ""
  zvl4096b: zvl2048b
  zvl512b: zvl256b
  zvl64b: zvl32b
  zvl65536b: zvl32768b
  zvl8192b: zvl4096b
cpus:
  generic: ""
  generic-ooo: ""
  rocket: ""
  xiangshan-kunminghu: 64bit a b c d f i m sha smaia smcsrind smdbltrp smmpm smnpm smrnmi smstateen ssaia ssccptr sscofpmf
      sscounterenw sscsrind ssdbltrp ssnpm sspm ssstrict sstc sstvala sstvecd ssu64xl supm svade svbare svinval svnapot svpbmt v
      za64rs zacas zawrs zbc zcb zcmop zfa zfh zfhmin zic64b zicbom zicbop zicboz ziccamoa ziccif zicclsm ziccrse zicntr zicond
      zicsr zifencei zihintntl zihintpause zihpm zimop zkn zks zkt zvbb zvfh zvfhmin zvkt zvl128b
  xiangshan-nanhu: 64bit a c d f i m svinval zba zbb zbc zbs zicbom zicboz zicsr zifencei zkn zksed zksh
  syntacore-scr1-base: 32bit c i zicsr zifencei
  syntacore-scr1-max: 32bit c i m zicsr zifencei
  veyron-v1: 64bit a c d f i m xventanacondops zba zbb zbc zbs zicbom zicbop zicboz zicntr zicsr zifencei zihintpause zihpm
  syntacore-scr3-rv32: 32bit c i m zicsr zifencei
  syntacore-scr3-rv64: 64bit a c i m zicsr zifencei
  syntacore-scr4-rv32: 32bit c d f i m zicsr zifencei
  syntacore-scr4-rv64: 64bit a c d f i m zicsr zifencei
  syntacore-scr5-rv32: 32bit a c d f i m zicsr zifencei
  syntacore-scr5-rv64: 64bit a c d f i m zicsr zifencei
  sifive-7-series: ""
  syntacore-scr7: 64bit a c d f i m v zba zbb zbc zbs zicsr zifencei zkn
  tt-ascalon-d8: 64bit a b c d f i m sha smaia ssaia ssccptr sscofpmf sscounterenw ssnpm ssstrict sstc sstvala sstvecd ssu64xl supm
      svade svbare svinval svnapot svpbmt unaligned-scalar-mem unaligned-vector-mem v za64rs zawrs zcb zcmop zfa zfbfmin zfh zfhmin
      zic64b zicbom zicbop zicboz ziccamoa ziccif zicclsm ziccrse zicntr zicond zicsr zifencei zihintntl zihintpause zihpm zimop
      zkt zvbb zvbc zvfbfmin zvfbfwma zvfh zvfhmin zvkng zvkt zvl256b
  sifive-e20: 32bit c i m zicsr zifencei
  sifive-e21: 32bit a c i m zicsr zifencei
  sifive-s21: 64bit a c i m zicsr zifencei
  sifive-e24: 32bit a c f i m zifencei
  andes-a25: 32bit a c d f i m xandesperf zicsr zifencei
  andes-ax25: 64bit a c d f i m xandesperf zicsr zifencei
  sifive-e31: 32bit a c i m zicsr zifencei
  generic-rv32: 32bit i
  rocket-rv32: 32bit i zicsr zifencei
  sifive-e34: 32bit a c f i m zifencei
  andes-45-series: ""
  andes-a45: 32bit a c d f i m xandesperf zicsr zifencei
  andes-ax45: 64bit a c d f i m xandesperf zicsr zifencei
  andes-ax45mpv: 64bit a c d f i m v xandesperf zicsr zifencei
  andes-n45: 32bit a c d f i m xandesperf zicsr zifencei
  andes-nx45: 64bit a c d f i m xandesperf zicsr zifencei
  sifive-s51: 64bit a c i m zicsr zifencei
  sifive-s54: 64bit a c d f i m zifencei
  sifive-u54: 64bit a c d f i m zifencei
  spacemit-x60: 64bit a b c d f i m ssccptr sscofpmf sscounterenw sstc sstvala sstvecd svade svbare svinval svnapot svpbmt
      unaligned-scalar-mem v xsmtvdot za64rs zbc zbkc zfh zfhmin zic64b zicbom zicbop zicboz ziccamoa ziccif zicclsm ziccrse zicntr
      zicond zicsr zifencei zihintpause zihpm zkt zvfh zvkt zvl256b
  generic-rv64: 64bit i
  rocket-rv64: 64bit i zicsr zifencei
  sifive-u74: 64bit a c d f i m zifencei
  sifive-e76: 32bit a c f i m zifencei
  sifive-s76: 64bit a c d f i m zifencei zihintpause
  sifive-x280: 64bit a c d f i m v zba zbb zfh zifencei zvfh zvl512b
  sifive-x390: 64bit a b c d experimental-zicfilp experimental-zicfiss f i m v xsifivecdiscarddlone xsifivecflushdlone za64rs zawrs
      zcb zcmop zfa zfh zic64b zicbom zicbop zicboz ziccamoa ziccif ziccrse zicntr zicond zifencei zihintntl zihintpause zihpm
      zimop zkr zkt zvbb zvfbfmin zvfbfwma zvfh zvkt zvl1024b
  sifive-p450: 64bit a b c d f i m unaligned-scalar-mem unaligned-vector-mem za64rs zfhmin zic64b zicbom zicbop zicboz ziccamoa
      ziccif zicclsm ziccrse zicsr zifencei zihintntl zihintpause zihpm zkt
  sifive-p470: 64bit a b c d f i m unaligned-scalar-mem unaligned-vector-mem v xsifivecdiscarddlone xsifivecflushdlone za64rs
      zfhmin zic64b zicbom zicbop zicboz ziccamoa ziccif zicclsm ziccrse zicsr zifencei zihintntl zihintpause zihpm zkt zvbb zvknc
      zvkng zvksc zvksg zvl128b
  sifive-p550: 64bit a c d f i m zba zbb zifencei
  sifive-p670: 64bit a b c d f i m unaligned-scalar-mem unaligned-vector-mem v za64rs zfhmin zic64b zicbom zicbop zicboz ziccamoa
      ziccif zicclsm ziccrse zicsr zifencei zihintntl zihintpause zihpm zkt zvbb zvknc zvkng zvksc zvksg zvl128b
  sifive-p870: 64bit a b c d f i m supm unaligned-scalar-mem unaligned-vector-mem v za64rs zama16b zawrs zcb zcmop zfa zfh zfhmin
      zic64b zicbom zicbop zicboz ziccamoa ziccif zicclsm ziccrse zicntr zicond zicsr zifencei zihintntl zihintpause zihpm zimop
      zkr zkt zvbb zvfbfmin zvfbfwma zvfh zvfhmin zvknc zvkng zvksc zvksg zvkt zvl128b
  rp2350-hazard3: 32bit a c i m zba zbb zbkb zbs zcb zcmp zicsr zifencei
  mips-p8700: 64bit a c d f i m xmipscbop xmipscmov xmipsexectl xmipslsp zba zbb zicsr zifencei
needs:
  - of: define.aarch64_sme_preservemost_from_x0.arguments define.aarch64_sme_preservemost_from_x0.bare
      define.aarch64_sme_preservemost_from_x1.arguments define.aarch64_sme_preservemost_from_x1.bare
      define.aarch64_sme_preservemost_from_x2.arguments define.aarch64_sme_preservemost_from_x2.bare
      define.aarch64_sve_vector_pcs.arguments define.aarch64_sve_vector_pcs.bare define.aarch64_vector_pcs.arguments
      define.aarch64_vector_pcs.bare define.amdgpu_cs.arguments define.amdgpu_cs.bare define.amdgpu_cs_chain.arguments
      define.amdgpu_cs_chain.bare define.amdgpu_cs_chain_preserve.arguments define.amdgpu_cs_chain_preserve.bare
      define.amdgpu_es.arguments define.amdgpu_es.bare define.amdgpu_gfx.arguments define.amdgpu_gfx.bare
      define.amdgpu_gs.arguments define.amdgpu_gs.bare define.amdgpu_hs.arguments define.amdgpu_hs.bare
      define.amdgpu_kernel.arguments define.amdgpu_kernel.bare define.amdgpu_ls.arguments define.amdgpu_ls.bare
      define.amdgpu_ps.arguments define.amdgpu_ps.bare define.amdgpu_vs.arguments define.amdgpu_vs.bare define.anyregcc.arguments
      define.anyregcc.bare define.arm_aapcs_vfpcc.arguments define.arm_aapcs_vfpcc.bare define.arm_aapcscc.arguments
      define.arm_aapcscc.bare define.arm_apcscc.arguments define.arm_apcscc.bare define.avr_intrcc.arguments define.avr_intrcc.bare
      define.avr_signalcc.arguments define.avr_signalcc.bare define.cfguard_checkcc.arguments define.cfguard_checkcc.bare
      define.cheriot_compartmentcallcc.arguments define.cheriot_compartmentcallcc.bare define.cheriot_compartmentcalleecc.arguments
      define.cheriot_compartmentcalleecc.bare define.cheriot_librarycallcc.arguments define.cheriot_librarycallcc.bare
      define.coldcc.arguments define.coldcc.bare define.cxx_fast_tlscc.arguments define.cxx_fast_tlscc.bare
      define.hhvm_ccc.arguments define.hhvm_ccc.bare define.hhvmcc.arguments define.hhvmcc.bare define.intel_ocl_bicc.arguments
      define.intel_ocl_bicc.bare define.m68k_rtdcc.arguments define.m68k_rtdcc.bare define.msp430_intrcc.arguments
      define.msp430_intrcc.bare define.preserve_allcc.arguments define.preserve_allcc.bare define.preserve_nonecc.arguments
      define.preserve_nonecc.bare define.ptx_device.arguments define.ptx_device.bare define.ptx_kernel.arguments
      define.ptx_kernel.bare define.spir_func.arguments define.spir_func.bare define.swiftcc.arguments define.swiftcc.bare
      define.swifttailcc.arguments define.swifttailcc.bare define.tailcc.arguments define.tailcc.bare define.win64cc.arguments
      define.win64cc.bare define.x86_64_sysvcc.arguments define.x86_64_sysvcc.bare define.x86_fastcallcc.arguments
      define.x86_fastcallcc.bare define.x86_intrcc.bare define.x86_regcallcc.arguments define.x86_regcallcc.bare
      define.x86_stdcallcc.arguments define.x86_stdcallcc.bare define.x86_thiscallcc.arguments define.x86_thiscallcc.bare
      define.x86_vectorcallcc.arguments define.x86_vectorcallcc.bare fadd.f80 fadd.ppcf128 fcmp.f80 fdiv.f80 fdiv.ppcf128 fmul.f80
      fmul.ppcf128 fpext.bf16.f80 fpext.f16.f80 fpext.f32.f80 fpext.f64.f80 fpext.f80.f128 fpext.f80.ppcf128 fptosi.f80.i128
      fptosi.f80.i16 fptosi.f80.i32 fptosi.f80.i64 fptosi.f80.i8 fptosi.ppcf128.i128 fptosi.ppcf128.i16 fptosi.ppcf128.i32
      fptosi.ppcf128.i64 fptosi.ppcf128.i8 fptoui.f80.i128 fptoui.f80.i16 fptoui.f80.i32 fptoui.f80.i64 fptoui.f80.i8
      fptoui.ppcf128.i128 fptoui.ppcf128.i16 fptoui.ppcf128.i32 fptoui.ppcf128.i64 fptoui.ppcf128.i8 fptrunc.f128.f80
      fptrunc.f80.bf16 fptrunc.f80.f16 fptrunc.f80.f32 fptrunc.f80.f64 fptrunc.ppcf128.f80 frem.f80 frem.ppcf128 fsub.f80
      fsub.ppcf128 input.f.i16 input.f.i32 input.f.i64 input.f.i8 input.f.v16f32 input.f.v16i16 input.f.v16i32 input.f.v16i8
      input.f.v2f64 input.f.v2i64 input.f.v32f32 input.f.v32i16 input.f.v32i32 input.f.v32i8 input.f.v4f32 input.f.v4f64
      input.f.v4i32 input.f.v4i64 input.f.v64i8 input.f.v8f32 input.f.v8f64 input.f.v8i16 input.f.v8i32 input.f.v8i64 llvm.acos.f80
      llvm.acos.ppcf128 llvm.addressofreturnaddress.p0 llvm.asin.f80 llvm.asin.ppcf128 llvm.atan.f80 llvm.atan.ppcf128
      llvm.atan2.f80 llvm.atan2.ppcf128 llvm.ceil.f80 llvm.ceil.ppcf128 llvm.cos.f80 llvm.cos.ppcf128 llvm.cosh.f80
      llvm.cosh.ppcf128 llvm.exp.f80 llvm.exp.ppcf128 llvm.exp10.f80 llvm.exp10.ppcf128 llvm.exp2.f80 llvm.exp2.ppcf128
      llvm.floor.f80 llvm.floor.ppcf128 llvm.fma.f80 llvm.fma.ppcf128 llvm.fmuladd.f80 llvm.fmuladd.ppcf128 llvm.frexp.f128.i64
      llvm.frexp.f80.i32 llvm.frexp.f80.i64 llvm.frexp.ppcf128.i32 llvm.frexp.ppcf128.i64 llvm.ldexp.f128.i64 llvm.ldexp.f80.i32
      llvm.ldexp.f80.i64 llvm.ldexp.ppcf128.i32 llvm.ldexp.ppcf128.i64 llvm.llrint.i32.f80 llvm.llrint.i32.ppcf128
      llvm.llrint.i64.f80 llvm.llrint.i64.ppcf128 llvm.llround.i32.f80 llvm.llround.i32.ppcf128 llvm.llround.i64.f80
      llvm.llround.i64.ppcf128 llvm.log.f80 llvm.log.ppcf128 llvm.log10.f80 llvm.log10.ppcf128 llvm.log2.f80 llvm.log2.ppcf128
      llvm.lrint.i32.f80 llvm.lrint.i32.ppcf128 llvm.lrint.i64.f80 llvm.lrint.i64.ppcf128 llvm.lround.i64.f80
      llvm.lround.i64.ppcf128 llvm.maximum.f80 llvm.maximum.ppcf128 llvm.maxnum.f80 llvm.maxnum.ppcf128 llvm.minimum.f80
      llvm.minimum.ppcf128 llvm.minnum.f80 llvm.minnum.ppcf128 llvm.modf.f80 llvm.modf.ppcf128 llvm.nearbyint.f80
      llvm.nearbyint.ppcf128 llvm.pow.f80 llvm.pow.ppcf128 llvm.powi.bf16.i64 llvm.powi.f128.i64 llvm.powi.f16.i64
      llvm.powi.f32.i64 llvm.powi.f64.i64 llvm.powi.f80.i32 llvm.powi.f80.i64 llvm.powi.ppcf128.i32 llvm.powi.ppcf128.i64
      llvm.ptrauth.sign.generic llvm.rint.f80 llvm.rint.ppcf128 llvm.round.f80 llvm.round.ppcf128 llvm.roundeven.f80
      llvm.roundeven.ppcf128 llvm.sin.f80 llvm.sin.ppcf128 llvm.sincos.f80 llvm.sincos.ppcf128 llvm.sincospi.bf16
      llvm.sincospi.f128 llvm.sincospi.f16 llvm.sincospi.f32 llvm.sincospi.f64 llvm.sincospi.f80 llvm.sincospi.ppcf128
      llvm.sinh.f80 llvm.sinh.ppcf128 llvm.sponentry.p0 llvm.sqrt.f80 llvm.sqrt.ppcf128 llvm.swift.async.context.addr llvm.tan.f80
      llvm.tan.ppcf128 llvm.tanh.f80 llvm.tanh.ppcf128 llvm.trunc.f80 llvm.trunc.ppcf128 output.f.i16 output.f.i32 output.f.i64
      output.f.i8 output.f.v16f32 output.f.v16i16 output.f.v16i32 output.f.v16i8 output.f.v2f64 output.f.v2i64 output.f.v32f32
      output.f.v32i16 output.f.v32i32 output.f.v32i8 output.f.v4f32 output.f.v4f64 output.f.v4i32 output.f.v4i64 output.f.v64i8
      output.f.v8f32 output.f.v8f64 output.f.v8i16 output.f.v8i32 output.f.v8i64 sitofp.i128.f80 sitofp.i128.ppcf128 sitofp.i16.f80
      sitofp.i32.f80 sitofp.i64.f80 sitofp.i64.ppcf128 sitofp.i8.f80 uitofp.i128.f80 uitofp.i128.ppcf128 uitofp.i16.f80
      uitofp.i32.f80 uitofp.i64.f80 uitofp.i64.ppcf128 uitofp.i8.f80
  - of: fptrunc.ppcf128.bf16
    features: d zfbfmin
  - of: define.ghccc.arguments define.ghccc.bare fcmp.ppcf128 fpext.bf16.ppcf128 fpext.f16.ppcf128 fpext.f32.ppcf128
      fpext.f64.ppcf128 fptrunc.ppcf128.f32 fptrunc.ppcf128.f64 input.f.f64 llvm.frexp.f64.i64 llvm.ldexp.f64.i64 output.f.f64
      sitofp.i16.ppcf128 sitofp.i32.ppcf128 sitofp.i8.ppcf128 uitofp.i16.ppcf128 uitofp.i32.ppcf128 uitofp.i8.ppcf128
    features: d|zdinx
  - of: fptrunc.ppcf128.f16
    features: d|zhinxmin zfhmin|zhinxmin
  - of: input.f.f32 llvm.frexp.bf16.i64 llvm.frexp.f16.i64 llvm.frexp.f32.i64 llvm.ldexp.bf16.i64 llvm.ldexp.f16.i64
      llvm.ldexp.f32.i64 output.f.f32
    features: f|zfinx
  - of: llvm.riscv.nds.ffb.i32 llvm.riscv.nds.ffb.i64 llvm.riscv.nds.ffmism.i32 llvm.riscv.nds.ffmism.i64
      llvm.riscv.nds.ffzmism.i32 llvm.riscv.nds.ffzmism.i64 llvm.riscv.nds.flmism.i32 llvm.riscv.nds.flmism.i64
    features: xandesperf
  - of: llvm.riscv.cv.alu.addN llvm.riscv.cv.alu.addRN llvm.riscv.cv.alu.adduN llvm.riscv.cv.alu.adduRN llvm.riscv.cv.alu.clip
      llvm.riscv.cv.alu.clipu llvm.riscv.cv.alu.subN llvm.riscv.cv.alu.subRN llvm.riscv.cv.alu.subuN llvm.riscv.cv.alu.subuRN
    features: xcvalu
  - of: llvm.riscv.cv.bitmanip.bclr llvm.riscv.cv.bitmanip.bitrev llvm.riscv.cv.bitmanip.bset llvm.riscv.cv.bitmanip.clb
      llvm.riscv.cv.bitmanip.extract llvm.riscv.cv.bitmanip.extractu llvm.riscv.cv.bitmanip.insert
    features: xcvbitmanip
  - of: llvm.riscv.cv.elw.elw
    features: xcvelw
  - of: llvm.riscv.cv.mac.mac llvm.riscv.cv.mac.machhsN llvm.riscv.cv.mac.machhsRN llvm.riscv.cv.mac.machhuN
      llvm.riscv.cv.mac.machhuRN llvm.riscv.cv.mac.macsN llvm.riscv.cv.mac.macsRN llvm.riscv.cv.mac.macuN llvm.riscv.cv.mac.macuRN
      llvm.riscv.cv.mac.msu llvm.riscv.cv.mac.mulhhsN llvm.riscv.cv.mac.mulhhsRN llvm.riscv.cv.mac.mulhhuN
      llvm.riscv.cv.mac.mulhhuRN llvm.riscv.cv.mac.mulsN llvm.riscv.cv.mac.mulsRN llvm.riscv.cv.mac.muluN llvm.riscv.cv.mac.muluRN
    features: xcvmac
  - of: llvm.riscv.mips.ehb llvm.riscv.mips.ihb llvm.riscv.mips.pause
    features: xmipsexectl
  - of: llvm.riscv.masked.atomicrmw.add.i32.p0 llvm.riscv.masked.atomicrmw.add.i64.p0 llvm.riscv.masked.atomicrmw.max.i32.p0
      llvm.riscv.masked.atomicrmw.max.i64.p0 llvm.riscv.masked.atomicrmw.min.i32.p0 llvm.riscv.masked.atomicrmw.min.i64.p0
      llvm.riscv.masked.atomicrmw.nand.i32.p0 llvm.riscv.masked.atomicrmw.nand.i64.p0 llvm.riscv.masked.atomicrmw.sub.i32.p0
      llvm.riscv.masked.atomicrmw.sub.i64.p0 llvm.riscv.masked.atomicrmw.umax.i32.p0 llvm.riscv.masked.atomicrmw.umax.i64.p0
      llvm.riscv.masked.atomicrmw.umin.i32.p0 llvm.riscv.masked.atomicrmw.umin.i64.p0 llvm.riscv.masked.atomicrmw.xchg.i32.p0
      llvm.riscv.masked.atomicrmw.xchg.i64.p0 llvm.riscv.masked.cmpxchg.i32.p0 llvm.riscv.masked.cmpxchg.i64.p0
    features: zalrsc
  - of: llvm.riscv.orc.b.i32 llvm.riscv.orc.b.i64
    features: zbb
  - of: llvm.riscv.clmul.i32 llvm.riscv.clmul.i64 llvm.riscv.clmulh.i32 llvm.riscv.clmulh.i64 llvm.riscv.clmulr.i32
      llvm.riscv.clmulr.i64
    features: zbc|zbkc
  - of: llvm.riscv.brev8.i32 llvm.riscv.brev8.i64 llvm.riscv.unzip.i32 llvm.riscv.zip.i32
    features: zbkb
  - of: llvm.riscv.xperm4.i32 llvm.riscv.xperm4.i64 llvm.riscv.xperm8.i32 llvm.riscv.xperm8.i64
    features: zbkx
  - of: input.f.f16 output.f.f16
    features: zfhmin|zhinxmin
  - of: llvm.riscv.pause
    features: zihintpause
  - of: llvm.riscv.mopr.i32 llvm.riscv.mopr.i64 llvm.riscv.moprr.i32 llvm.riscv.moprr.i64
    features: zimop
  - of: llvm.riscv.aes32dsi llvm.riscv.aes32dsmi llvm.riscv.aes64ds llvm.riscv.aes64dsm llvm.riscv.aes64im
    features: zknd
  - of: llvm.riscv.aes64ks1i llvm.riscv.aes64ks2
    features: zknd|zkne
  - of: llvm.riscv.aes32esi llvm.riscv.aes32esmi llvm.riscv.aes64es llvm.riscv.aes64esm
    features: zkne
  - of: llvm.riscv.sha256sig0 llvm.riscv.sha256sig1 llvm.riscv.sha256sum0 llvm.riscv.sha256sum1 llvm.riscv.sha512sig0
      llvm.riscv.sha512sig0h llvm.riscv.sha512sig0l llvm.riscv.sha512sig1 llvm.riscv.sha512sig1h llvm.riscv.sha512sig1l
      llvm.riscv.sha512sum0 llvm.riscv.sha512sum0r llvm.riscv.sha512sum1 llvm.riscv.sha512sum1r
    features: zknh
  - of: llvm.riscv.sm4ed llvm.riscv.sm4ks
    features: zksed
  - of: llvm.riscv.sm3p0 llvm.riscv.sm3p1
    features: zksh
  - of: llvm.riscv.vsetvlimax.i32 llvm.riscv.vsetvlimax.i64
    features: zve32x
