# Written by gen/survey; docs/spec.md describes the notation.
release: 22
features:
  allows-misaligned-mem-access: ""
  alu32: ""
  dummy: ""
  dwarfris: ""
cpus:
  generic: ""
  v1: ""
  v2: ""
  v3: alu32
  v4: alu32
needs:
  - of: alloca.dynamic atomicrmw.add.i128 atomicrmw.add.i16 atomicrmw.add.i8 atomicrmw.and.i128 atomicrmw.and.i16 atomicrmw.and.i8
      atomicrmw.fadd.bf16 atomicrmw.fadd.f16 atomicrmw.fadd.f32 atomicrmw.fadd.f64 atomicrmw.fmax.bf16 atomicrmw.fmax.f16
      atomicrmw.fmax.f32 atomicrmw.fmax.f64 atomicrmw.fmaximum.bf16 atomicrmw.fmaximum.f16 atomicrmw.fmaximum.f32
      atomicrmw.fmaximum.f64 atomicrmw.fmin.bf16 atomicrmw.fmin.f16 atomicrmw.fmin.f32 atomicrmw.fmin.f64 atomicrmw.fminimum.bf16
      atomicrmw.fminimum.f16 atomicrmw.fminimum.f32 atomicrmw.fminimum.f64 atomicrmw.fsub.bf16 atomicrmw.fsub.f16
      atomicrmw.fsub.f32 atomicrmw.fsub.f64 atomicrmw.max.i128 atomicrmw.max.i16 atomicrmw.max.i32 atomicrmw.max.i64
      atomicrmw.max.i8 atomicrmw.min.i128 atomicrmw.min.i16 atomicrmw.min.i32 atomicrmw.min.i64 atomicrmw.min.i8
      atomicrmw.nand.i128 atomicrmw.nand.i16 atomicrmw.nand.i32 atomicrmw.nand.i64 atomicrmw.nand.i8 atomicrmw.or.i128
      atomicrmw.or.i16 atomicrmw.or.i8 atomicrmw.sub.i128 atomicrmw.sub.i16 atomicrmw.sub.i8 atomicrmw.udec_wrap.i128
      atomicrmw.udec_wrap.i16 atomicrmw.udec_wrap.i32 atomicrmw.udec_wrap.i64 atomicrmw.udec_wrap.i8 atomicrmw.uinc_wrap.i128
      atomicrmw.uinc_wrap.i16 atomicrmw.uinc_wrap.i32 atomicrmw.uinc_wrap.i64 atomicrmw.uinc_wrap.i8 atomicrmw.umax.i128
      atomicrmw.umax.i16 atomicrmw.umax.i32 atomicrmw.umax.i64 atomicrmw.umax.i8 atomicrmw.umin.i128 atomicrmw.umin.i16
      atomicrmw.umin.i32 atomicrmw.umin.i64 atomicrmw.umin.i8 atomicrmw.usub_cond.i128 atomicrmw.usub_cond.i16
      atomicrmw.usub_cond.i32 atomicrmw.usub_cond.i64 atomicrmw.usub_cond.i8 atomicrmw.usub_sat.i128 atomicrmw.usub_sat.i16
      atomicrmw.usub_sat.i32 atomicrmw.usub_sat.i64 atomicrmw.usub_sat.i8 atomicrmw.xchg.bf16 atomicrmw.xchg.f16
      atomicrmw.xchg.i128 atomicrmw.xchg.i16 atomicrmw.xchg.i8 atomicrmw.xor.i128 atomicrmw.xor.i16 atomicrmw.xor.i8 bundle.kcfi
      call.aarch64_sme_preservemost_from_x0.arguments call.aarch64_sme_preservemost_from_x0.bare
      call.aarch64_sme_preservemost_from_x1.arguments call.aarch64_sme_preservemost_from_x1.bare
      call.aarch64_sme_preservemost_from_x2.arguments call.aarch64_sme_preservemost_from_x2.bare
      call.aarch64_sve_vector_pcs.arguments call.aarch64_sve_vector_pcs.bare call.aarch64_vector_pcs.arguments
      call.aarch64_vector_pcs.bare call.amdgpu_gfx.arguments call.amdgpu_gfx.bare call.anyregcc.arguments call.anyregcc.bare
      call.arm_aapcs_vfpcc.arguments call.arm_aapcs_vfpcc.bare call.arm_aapcscc.arguments call.arm_aapcscc.bare
      call.arm_apcscc.arguments call.arm_apcscc.bare call.avr_intrcc.arguments call.avr_intrcc.bare call.avr_signalcc.arguments
      call.avr_signalcc.bare call.cfguard_checkcc.arguments call.cfguard_checkcc.bare call.cheriot_compartmentcallcc.arguments
      call.cheriot_compartmentcallcc.bare call.cheriot_compartmentcalleecc.arguments call.cheriot_compartmentcalleecc.bare
      call.cheriot_librarycallcc.arguments call.cheriot_librarycallcc.bare call.coldcc.arguments call.coldcc.bare
      call.cxx_fast_tlscc.arguments call.cxx_fast_tlscc.bare call.ghccc.arguments call.ghccc.bare call.graalcc.arguments
      call.graalcc.bare call.hhvm_ccc.arguments call.hhvm_ccc.bare call.hhvmcc.arguments call.hhvmcc.bare
      call.intel_ocl_bicc.arguments call.intel_ocl_bicc.bare call.m68k_rtdcc.arguments call.m68k_rtdcc.bare
      call.msp430_intrcc.arguments call.msp430_intrcc.bare call.preserve_allcc.arguments call.preserve_allcc.bare
      call.preserve_mostcc.arguments call.preserve_mostcc.bare call.preserve_nonecc.arguments call.preserve_nonecc.bare
      call.ptx_device.arguments call.ptx_device.bare call.ptx_kernel.arguments call.ptx_kernel.bare call.riscv_vector_cc.arguments
      call.riscv_vector_cc.bare call.spir_func.arguments call.spir_func.bare call.swiftcc.arguments call.swiftcc.bare
      call.swifttailcc.arguments call.swifttailcc.bare call.tailcc.arguments call.tailcc.bare call.win64cc.arguments
      call.win64cc.bare call.x86_64_sysvcc.arguments call.x86_64_sysvcc.bare call.x86_fastcallcc.arguments call.x86_fastcallcc.bare
      call.x86_intrcc.bare call.x86_regcallcc.arguments call.x86_regcallcc.bare call.x86_stdcallcc.arguments
      call.x86_stdcallcc.bare call.x86_thiscallcc.arguments call.x86_thiscallcc.bare call.x86_vectorcallcc.arguments
      call.x86_vectorcallcc.bare cmpxchg.i128 cmpxchg.i16 cmpxchg.i8 define.aarch64_sme_preservemost_from_x0.arguments
      define.aarch64_sme_preservemost_from_x0.bare define.aarch64_sme_preservemost_from_x1.arguments
      define.aarch64_sme_preservemost_from_x1.bare define.aarch64_sme_preservemost_from_x2.arguments
      define.aarch64_sme_preservemost_from_x2.bare define.aarch64_sve_vector_pcs.arguments define.aarch64_sve_vector_pcs.bare
      define.aarch64_vector_pcs.arguments define.aarch64_vector_pcs.bare define.amdgpu_cs.arguments define.amdgpu_cs.bare
      define.amdgpu_cs_chain.arguments define.amdgpu_cs_chain.bare define.amdgpu_cs_chain_preserve.arguments
      define.amdgpu_cs_chain_preserve.bare define.amdgpu_es.arguments define.amdgpu_es.bare define.amdgpu_gfx.arguments
      define.amdgpu_gfx.bare define.amdgpu_gs.arguments define.amdgpu_gs.bare define.amdgpu_hs.arguments define.amdgpu_hs.bare
      define.amdgpu_kernel.arguments define.amdgpu_kernel.bare define.amdgpu_ls.arguments define.amdgpu_ls.bare
      define.amdgpu_ps.arguments define.amdgpu_ps.bare define.amdgpu_vs.arguments define.amdgpu_vs.bare define.anyregcc.arguments
      define.anyregcc.bare define.arm_aapcs_vfpcc.arguments define.arm_aapcs_vfpcc.bare define.arm_aapcscc.arguments
      define.arm_aapcscc.bare define.arm_apcscc.arguments define.arm_apcscc.bare define.avr_intrcc.arguments define.avr_intrcc.bare
      define.avr_signalcc.arguments define.avr_signalcc.bare define.cfguard_checkcc.arguments define.cfguard_checkcc.bare
      define.cheriot_compartmentcallcc.arguments define.cheriot_compartmentcallcc.bare define.cheriot_compartmentcalleecc.arguments
      define.cheriot_compartmentcalleecc.bare define.cheriot_librarycallcc.arguments define.cheriot_librarycallcc.bare
      define.coldcc.arguments define.coldcc.bare define.cxx_fast_tlscc.arguments define.cxx_fast_tlscc.bare define.ghccc.arguments
      define.ghccc.bare define.graalcc.arguments define.graalcc.bare define.hhvm_ccc.arguments define.hhvm_ccc.bare
      define.hhvmcc.arguments define.hhvmcc.bare define.intel_ocl_bicc.arguments define.intel_ocl_bicc.bare
      define.m68k_rtdcc.arguments define.m68k_rtdcc.bare define.msp430_intrcc.arguments define.msp430_intrcc.bare
      define.preserve_allcc.arguments define.preserve_allcc.bare define.preserve_mostcc.arguments define.preserve_mostcc.bare
      define.preserve_nonecc.arguments define.preserve_nonecc.bare define.ptx_device.arguments define.ptx_device.bare
      define.ptx_kernel.arguments define.ptx_kernel.bare define.riscv_vector_cc.arguments define.riscv_vector_cc.bare
      define.spir_func.arguments define.spir_func.bare define.spir_kernel.arguments define.spir_kernel.bare
      define.swiftcc.arguments define.swiftcc.bare define.swifttailcc.arguments define.swifttailcc.bare define.tailcc.arguments
      define.tailcc.bare define.variadic define.win64cc.arguments define.win64cc.bare define.x86_64_sysvcc.arguments
      define.x86_64_sysvcc.bare define.x86_fastcallcc.arguments define.x86_fastcallcc.bare define.x86_intrcc.bare
      define.x86_regcallcc.arguments define.x86_regcallcc.bare define.x86_stdcallcc.arguments define.x86_stdcallcc.bare
      define.x86_thiscallcc.arguments define.x86_thiscallcc.bare define.x86_vectorcallcc.arguments define.x86_vectorcallcc.bare
      fadd.bf16 fadd.f128 fadd.f16 fadd.f32 fadd.f64 fadd.f80 fadd.ppcf128 fcmp.bf16 fcmp.f128 fcmp.f16 fcmp.f32 fcmp.f64 fcmp.f80
      fcmp.ppcf128 fdiv.bf16 fdiv.f128 fdiv.f16 fdiv.f32 fdiv.f64 fdiv.f80 fdiv.ppcf128 fence fmul.bf16 fmul.f128 fmul.f16 fmul.f32
      fmul.f64 fmul.f80 fmul.ppcf128 fpext.bf16.f128 fpext.bf16.f64 fpext.bf16.f80 fpext.bf16.ppcf128 fpext.f16.f128 fpext.f16.f32
      fpext.f16.f64 fpext.f16.f80 fpext.f16.ppcf128 fpext.f32.f128 fpext.f32.f64 fpext.f32.f80 fpext.f32.ppcf128 fpext.f64.f128
      fpext.f64.f80 fpext.f64.ppcf128 fpext.f80.f128 fpext.f80.ppcf128 fptosi.bf16.i128 fptosi.bf16.i16 fptosi.bf16.i32
      fptosi.bf16.i64 fptosi.bf16.i8 fptosi.f128.i128 fptosi.f128.i16 fptosi.f128.i32 fptosi.f128.i64 fptosi.f128.i8
      fptosi.f16.i128 fptosi.f16.i16 fptosi.f16.i32 fptosi.f16.i64 fptosi.f16.i8 fptosi.f32.i128 fptosi.f32.i16 fptosi.f32.i32
      fptosi.f32.i64 fptosi.f32.i8 fptosi.f64.i128 fptosi.f64.i16 fptosi.f64.i32 fptosi.f64.i64 fptosi.f64.i8 fptosi.f80.i128
      fptosi.f80.i16 fptosi.f80.i32 fptosi.f80.i64 fptosi.f80.i8 fptosi.ppcf128.i128 fptosi.ppcf128.i16 fptosi.ppcf128.i32
      fptosi.ppcf128.i64 fptosi.ppcf128.i8 fptoui.bf16.i128 fptoui.bf16.i16 fptoui.bf16.i32 fptoui.bf16.i64 fptoui.bf16.i8
      fptoui.f128.i128 fptoui.f128.i16 fptoui.f128.i32 fptoui.f128.i64 fptoui.f128.i8 fptoui.f16.i128 fptoui.f16.i16 fptoui.f16.i32
      fptoui.f16.i64 fptoui.f16.i8 fptoui.f32.i128 fptoui.f32.i16 fptoui.f32.i32 fptoui.f32.i64 fptoui.f32.i8 fptoui.f64.i128
      fptoui.f64.i16 fptoui.f64.i32 fptoui.f64.i64 fptoui.f64.i8 fptoui.f80.i128 fptoui.f80.i16 fptoui.f80.i32 fptoui.f80.i64
      fptoui.f80.i8 fptoui.ppcf128.i128 fptoui.ppcf128.i16 fptoui.ppcf128.i32 fptoui.ppcf128.i64 fptoui.ppcf128.i8
      fptrunc.f128.bf16 fptrunc.f128.f16 fptrunc.f128.f32 fptrunc.f128.f64 fptrunc.f128.f80 fptrunc.f32.bf16 fptrunc.f32.f16
      fptrunc.f64.bf16 fptrunc.f64.f16 fptrunc.f64.f32 fptrunc.f80.bf16 fptrunc.f80.f16 fptrunc.f80.f32 fptrunc.f80.f64
      fptrunc.ppcf128.bf16 fptrunc.ppcf128.f16 fptrunc.ppcf128.f32 fptrunc.ppcf128.f64 fptrunc.ppcf128.f80 frem.bf16 frem.f128
      frem.f16 frem.f32 frem.f64 frem.f80 frem.ppcf128 fsub.bf16 fsub.f128 fsub.f16 fsub.f32 fsub.f64 fsub.f80 fsub.ppcf128
      llvm.acos.bf16 llvm.acos.f128 llvm.acos.f16 llvm.acos.f32 llvm.acos.f64 llvm.acos.f80 llvm.acos.ppcf128
      llvm.addressofreturnaddress.p0 llvm.asin.bf16 llvm.asin.f128 llvm.asin.f16 llvm.asin.f32 llvm.asin.f64 llvm.asin.f80
      llvm.asin.ppcf128 llvm.atan.bf16 llvm.atan.f128 llvm.atan.f16 llvm.atan.f32 llvm.atan.f64 llvm.atan.f80 llvm.atan.ppcf128
      llvm.atan2.bf16 llvm.atan2.f128 llvm.atan2.f16 llvm.atan2.f32 llvm.atan2.f64 llvm.atan2.f80 llvm.atan2.ppcf128 llvm.ceil.bf16
      llvm.ceil.f128 llvm.ceil.f16 llvm.ceil.f32 llvm.ceil.f64 llvm.ceil.f80 llvm.ceil.ppcf128 llvm.clear_cache llvm.cos.bf16
      llvm.cos.f128 llvm.cos.f16 llvm.cos.f32 llvm.cos.f64 llvm.cos.f80 llvm.cos.ppcf128 llvm.cosh.bf16 llvm.cosh.f128
      llvm.cosh.f16 llvm.cosh.f32 llvm.cosh.f64 llvm.cosh.f80 llvm.cosh.ppcf128 llvm.exp.bf16 llvm.exp.f128 llvm.exp.f16
      llvm.exp.f32 llvm.exp.f64 llvm.exp.f80 llvm.exp.ppcf128 llvm.exp10.bf16 llvm.exp10.f128 llvm.exp10.f16 llvm.exp10.f32
      llvm.exp10.f64 llvm.exp10.f80 llvm.exp10.ppcf128 llvm.exp2.bf16 llvm.exp2.f128 llvm.exp2.f16 llvm.exp2.f32 llvm.exp2.f64
      llvm.exp2.f80 llvm.exp2.ppcf128 llvm.floor.bf16 llvm.floor.f128 llvm.floor.f16 llvm.floor.f32 llvm.floor.f64 llvm.floor.f80
      llvm.floor.ppcf128 llvm.fma.bf16 llvm.fma.f128 llvm.fma.f16 llvm.fma.f32 llvm.fma.f64 llvm.fma.f80 llvm.fma.ppcf128
      llvm.fmuladd.bf16 llvm.fmuladd.f128 llvm.fmuladd.f16 llvm.fmuladd.f32 llvm.fmuladd.f64 llvm.fmuladd.f80 llvm.fmuladd.ppcf128
      llvm.fptosi.sat.i32.f16 llvm.fptosi.sat.i32.f32 llvm.fptosi.sat.i32.f64 llvm.fptosi.sat.i64.f16 llvm.fptosi.sat.i64.f32
      llvm.fptosi.sat.i64.f64 llvm.fptoui.sat.i32.f16 llvm.fptoui.sat.i32.f32 llvm.fptoui.sat.i32.f64 llvm.fptoui.sat.i64.f16
      llvm.fptoui.sat.i64.f32 llvm.fptoui.sat.i64.f64 llvm.frameaddress.p0 llvm.frexp.bf16.i32 llvm.frexp.bf16.i64
      llvm.frexp.f128.i32 llvm.frexp.f128.i64 llvm.frexp.f16.i32 llvm.frexp.f16.i64 llvm.frexp.f32.i32 llvm.frexp.f32.i64
      llvm.frexp.f64.i32 llvm.frexp.f64.i64 llvm.frexp.f80.i32 llvm.frexp.f80.i64 llvm.frexp.ppcf128.i32 llvm.frexp.ppcf128.i64
      llvm.ldexp.bf16.i32 llvm.ldexp.bf16.i64 llvm.ldexp.f128.i32 llvm.ldexp.f128.i64 llvm.ldexp.f16.i32 llvm.ldexp.f16.i64
      llvm.ldexp.f32.i32 llvm.ldexp.f32.i64 llvm.ldexp.f64.i32 llvm.ldexp.f64.i64 llvm.ldexp.f80.i32 llvm.ldexp.f80.i64
      llvm.ldexp.ppcf128.i32 llvm.ldexp.ppcf128.i64 llvm.llrint.i32.bf16 llvm.llrint.i32.f128 llvm.llrint.i32.f16
      llvm.llrint.i32.f32 llvm.llrint.i32.f64 llvm.llrint.i32.f80 llvm.llrint.i32.ppcf128 llvm.llrint.i64.bf16 llvm.llrint.i64.f128
      llvm.llrint.i64.f16 llvm.llrint.i64.f32 llvm.llrint.i64.f64 llvm.llrint.i64.f80 llvm.llrint.i64.ppcf128 llvm.llround.i32.bf16
      llvm.llround.i32.f128 llvm.llround.i32.f16 llvm.llround.i32.f32 llvm.llround.i32.f64 llvm.llround.i32.f80
      llvm.llround.i32.ppcf128 llvm.llround.i64.bf16 llvm.llround.i64.f128 llvm.llround.i64.f16 llvm.llround.i64.f32
      llvm.llround.i64.f64 llvm.llround.i64.f80 llvm.llround.i64.ppcf128 llvm.log.bf16 llvm.log.f128 llvm.log.f16 llvm.log.f32
      llvm.log.f64 llvm.log.f80 llvm.log.ppcf128 llvm.log10.bf16 llvm.log10.f128 llvm.log10.f16 llvm.log10.f32 llvm.log10.f64
      llvm.log10.f80 llvm.log10.ppcf128 llvm.log2.bf16 llvm.log2.f128 llvm.log2.f16 llvm.log2.f32 llvm.log2.f64 llvm.log2.f80
      llvm.log2.ppcf128 llvm.lrint.i32.bf16 llvm.lrint.i32.f128 llvm.lrint.i32.f16 llvm.lrint.i32.f32 llvm.lrint.i32.f64
      llvm.lrint.i32.f80 llvm.lrint.i32.ppcf128 llvm.lrint.i64.bf16 llvm.lrint.i64.f128 llvm.lrint.i64.f16 llvm.lrint.i64.f32
      llvm.lrint.i64.f64 llvm.lrint.i64.f80 llvm.lrint.i64.ppcf128 llvm.lround.i32.bf16 llvm.lround.i32.f128 llvm.lround.i32.f16
      llvm.lround.i32.f32 llvm.lround.i32.f64 llvm.lround.i32.f80 llvm.lround.i32.ppcf128 llvm.lround.i64.bf16 llvm.lround.i64.f128
      llvm.lround.i64.f16 llvm.lround.i64.f32 llvm.lround.i64.f64 llvm.lround.i64.f80 llvm.lround.i64.ppcf128 llvm.maximum.bf16
      llvm.maximum.f128 llvm.maximum.f16 llvm.maximum.f32 llvm.maximum.f64 llvm.maximum.f80 llvm.maximum.ppcf128
      llvm.maximumnum.f16 llvm.maximumnum.f32 llvm.maximumnum.f64 llvm.maxnum.bf16 llvm.maxnum.f128 llvm.maxnum.f16 llvm.maxnum.f32
      llvm.maxnum.f64 llvm.maxnum.f80 llvm.maxnum.ppcf128 llvm.minimum.bf16 llvm.minimum.f128 llvm.minimum.f16 llvm.minimum.f32
      llvm.minimum.f64 llvm.minimum.f80 llvm.minimum.ppcf128 llvm.minimumnum.f16 llvm.minimumnum.f32 llvm.minimumnum.f64
      llvm.minnum.bf16 llvm.minnum.f128 llvm.minnum.f16 llvm.minnum.f32 llvm.minnum.f64 llvm.minnum.f80 llvm.minnum.ppcf128
      llvm.modf.bf16 llvm.modf.f128 llvm.modf.f16 llvm.modf.f32 llvm.modf.f64 llvm.modf.f80 llvm.modf.ppcf128 llvm.nearbyint.bf16
      llvm.nearbyint.f128 llvm.nearbyint.f16 llvm.nearbyint.f32 llvm.nearbyint.f64 llvm.nearbyint.f80 llvm.nearbyint.ppcf128
      llvm.pow.bf16 llvm.pow.f128 llvm.pow.f16 llvm.pow.f32 llvm.pow.f64 llvm.pow.f80 llvm.pow.ppcf128 llvm.powi.bf16.i32
      llvm.powi.bf16.i64 llvm.powi.f128.i32 llvm.powi.f128.i64 llvm.powi.f16.i32 llvm.powi.f16.i64 llvm.powi.f32.i32
      llvm.powi.f32.i64 llvm.powi.f64.i32 llvm.powi.f64.i64 llvm.powi.f80.i32 llvm.powi.f80.i64 llvm.powi.ppcf128.i32
      llvm.powi.ppcf128.i64 llvm.ptrauth.sign.generic llvm.returnaddress llvm.rint.bf16 llvm.rint.f128 llvm.rint.f16 llvm.rint.f32
      llvm.rint.f64 llvm.rint.f80 llvm.rint.ppcf128 llvm.round.bf16 llvm.round.f128 llvm.round.f16 llvm.round.f32 llvm.round.f64
      llvm.round.f80 llvm.round.ppcf128 llvm.roundeven.bf16 llvm.roundeven.f128 llvm.roundeven.f16 llvm.roundeven.f32
      llvm.roundeven.f64 llvm.roundeven.f80 llvm.roundeven.ppcf128 llvm.sin.bf16 llvm.sin.f128 llvm.sin.f16 llvm.sin.f32
      llvm.sin.f64 llvm.sin.f80 llvm.sin.ppcf128 llvm.sincos.bf16 llvm.sincos.f128 llvm.sincos.f16 llvm.sincos.f32 llvm.sincos.f64
      llvm.sincos.f80 llvm.sincos.ppcf128 llvm.sincospi.bf16 llvm.sincospi.f128 llvm.sincospi.f16 llvm.sincospi.f32
      llvm.sincospi.f64 llvm.sincospi.f80 llvm.sincospi.ppcf128 llvm.sinh.bf16 llvm.sinh.f128 llvm.sinh.f16 llvm.sinh.f32
      llvm.sinh.f64 llvm.sinh.f80 llvm.sinh.ppcf128 llvm.sponentry.p0 llvm.sqrt.bf16 llvm.sqrt.f128 llvm.sqrt.f16 llvm.sqrt.f32
      llvm.sqrt.f64 llvm.sqrt.f80 llvm.sqrt.ppcf128 llvm.swift.async.context.addr llvm.tan.bf16 llvm.tan.f128 llvm.tan.f16
      llvm.tan.f32 llvm.tan.f64 llvm.tan.f80 llvm.tan.ppcf128 llvm.tanh.bf16 llvm.tanh.f128 llvm.tanh.f16 llvm.tanh.f32
      llvm.tanh.f64 llvm.tanh.f80 llvm.tanh.ppcf128 llvm.thread.pointer.p0 llvm.trunc.bf16 llvm.trunc.f128 llvm.trunc.f16
      llvm.trunc.f32 llvm.trunc.f64 llvm.trunc.f80 llvm.trunc.ppcf128 load.acquire.i128 load.monotonic.i128 load.seq_cst.bf16
      load.seq_cst.f16 load.seq_cst.f32 load.seq_cst.f64 load.seq_cst.i128 load.seq_cst.i16 load.seq_cst.i32 load.seq_cst.i64
      load.seq_cst.i8 sdiv.i128 sitofp.i128.bf16 sitofp.i128.f128 sitofp.i128.f16 sitofp.i128.f32 sitofp.i128.f64 sitofp.i128.f80
      sitofp.i128.ppcf128 sitofp.i16.bf16 sitofp.i16.f128 sitofp.i16.f16 sitofp.i16.f32 sitofp.i16.f64 sitofp.i16.f80
      sitofp.i16.ppcf128 sitofp.i32.bf16 sitofp.i32.f128 sitofp.i32.f16 sitofp.i32.f32 sitofp.i32.f64 sitofp.i32.f80
      sitofp.i32.ppcf128 sitofp.i64.bf16 sitofp.i64.f128 sitofp.i64.f16 sitofp.i64.f32 sitofp.i64.f64 sitofp.i64.f80
      sitofp.i64.ppcf128 sitofp.i8.bf16 sitofp.i8.f128 sitofp.i8.f16 sitofp.i8.f32 sitofp.i8.f64 sitofp.i8.f80 sitofp.i8.ppcf128
      srem.i128 sspreq store.seq_cst.bf16 store.seq_cst.f16 store.seq_cst.f32 store.seq_cst.f64 store.seq_cst.i16 store.seq_cst.i32
      store.seq_cst.i64 store.seq_cst.i8 thread_local.declared thread_local.defined udiv.i128 uitofp.i128.bf16 uitofp.i128.f128
      uitofp.i128.f16 uitofp.i128.f32 uitofp.i128.f64 uitofp.i128.f80 uitofp.i128.ppcf128 uitofp.i16.bf16 uitofp.i16.f128
      uitofp.i16.f16 uitofp.i16.f32 uitofp.i16.f64 uitofp.i16.f80 uitofp.i16.ppcf128 uitofp.i32.bf16 uitofp.i32.f128 uitofp.i32.f16
      uitofp.i32.f32 uitofp.i32.f64 uitofp.i32.f80 uitofp.i32.ppcf128 uitofp.i64.bf16 uitofp.i64.f128 uitofp.i64.f16 uitofp.i64.f32
      uitofp.i64.f64 uitofp.i64.f80 uitofp.i64.ppcf128 uitofp.i8.bf16 uitofp.i8.f128 uitofp.i8.f16 uitofp.i8.f32 uitofp.i8.f64
      uitofp.i8.f80 uitofp.i8.ppcf128 urem.i128
  - of: indirectbr load.acquire.bf16 load.acquire.f16 load.acquire.f32 load.acquire.f64 load.acquire.i16 load.acquire.i32
      load.acquire.i64 load.acquire.i8 load.monotonic.bf16 load.monotonic.f16 load.monotonic.f32 load.monotonic.f64
      load.monotonic.i16 load.monotonic.i32 load.monotonic.i64 load.monotonic.i8 sdiv.i16 sdiv.i32 sdiv.i64 sdiv.i8 srem.i16
      srem.i32 srem.i64 srem.i8 store.monotonic.bf16 store.monotonic.f16 store.monotonic.f32 store.monotonic.f64
      store.monotonic.i16 store.monotonic.i32 store.monotonic.i64 store.monotonic.i8 store.release.bf16 store.release.f16
      store.release.f32 store.release.f64 store.release.i16 store.release.i32 store.release.i64 store.release.i8
    cpus: v4
  - of: atomicrmw.and.i32 atomicrmw.or.i32 atomicrmw.sub.i32 atomicrmw.xchg.f32 atomicrmw.xchg.i32 atomicrmw.xor.i32 cmpxchg.i32
    features: alu32
    cpus: v3 v4
