# Written by gen/survey; docs/spec.md describes the notation.
release: 22
features:
  atomics: ""
  bulk-memory: ""
  bulk-memory-opt: ""
  call-indirect-overlong: ""
  exception-handling: ""
  extended-const: ""
  fp16: ""
  gc: ""
  multimemory: ""
  multivalue: ""
  mutable-globals: ""
  nontrapping-fptoint: ""
  reference-types: ""
  relaxed-simd: ""
  sign-ext: ""
  simd128: ""
  tail-call: ""
  wide-arithmetic: ""
cpus:
  bleeding-edge: atomics bulk-memory bulk-memory-opt call-indirect-overlong exception-handling extended-const fp16 gc multimemory
      multivalue mutable-globals nontrapping-fptoint reference-types relaxed-simd sign-ext simd128 tail-call
  generic: bulk-memory bulk-memory-opt call-indirect-overlong multivalue mutable-globals nontrapping-fptoint reference-types
      sign-ext
  mvp: ""
  lime1: bulk-memory-opt call-indirect-overlong extended-const multivalue mutable-globals nontrapping-fptoint sign-ext
needs:
  - of: atomicrmw.fadd.bf16 atomicrmw.fmax.bf16 atomicrmw.fmaximum.bf16 atomicrmw.fmin.bf16 atomicrmw.fminimum.bf16
      atomicrmw.fsub.bf16 atomicrmw.xchg.bf16 bundle.kcfi call.aarch64_sme_preservemost_from_x0.arguments
      call.aarch64_sme_preservemost_from_x0.bare call.aarch64_sme_preservemost_from_x1.arguments
      call.aarch64_sme_preservemost_from_x1.bare call.aarch64_sme_preservemost_from_x2.arguments
      call.aarch64_sme_preservemost_from_x2.bare call.aarch64_sve_vector_pcs.arguments call.aarch64_sve_vector_pcs.bare
      call.aarch64_vector_pcs.arguments call.aarch64_vector_pcs.bare call.amdgpu_gfx.arguments call.amdgpu_gfx.bare
      call.anyregcc.arguments call.anyregcc.bare call.arm_aapcs_vfpcc.arguments call.arm_aapcs_vfpcc.bare
      call.arm_aapcscc.arguments call.arm_aapcscc.bare call.arm_apcscc.arguments call.arm_apcscc.bare call.avr_intrcc.arguments
      call.avr_intrcc.bare call.avr_signalcc.arguments call.avr_signalcc.bare call.cfguard_checkcc.arguments
      call.cfguard_checkcc.bare call.cheriot_compartmentcallcc.arguments call.cheriot_compartmentcallcc.bare
      call.cheriot_compartmentcalleecc.arguments call.cheriot_compartmentcalleecc.bare call.cheriot_librarycallcc.arguments
      call.cheriot_librarycallcc.bare call.ghccc.arguments call.ghccc.bare call.graalcc.arguments call.graalcc.bare
      call.hhvm_ccc.arguments call.hhvm_ccc.bare call.hhvmcc.arguments call.hhvmcc.bare call.intel_ocl_bicc.arguments
      call.intel_ocl_bicc.bare call.m68k_rtdcc.arguments call.m68k_rtdcc.bare call.msp430_intrcc.arguments call.msp430_intrcc.bare
      call.preserve_nonecc.arguments call.preserve_nonecc.bare call.ptx_device.arguments call.ptx_device.bare
      call.ptx_kernel.arguments call.ptx_kernel.bare call.riscv_vector_cc.arguments call.riscv_vector_cc.bare
      call.spir_func.arguments call.spir_func.bare call.swifttailcc.arguments call.swifttailcc.bare call.tailcc.arguments
      call.tailcc.bare call.win64cc.arguments call.win64cc.bare call.x86_64_sysvcc.arguments call.x86_64_sysvcc.bare
      call.x86_fastcallcc.arguments call.x86_fastcallcc.bare call.x86_intrcc.bare call.x86_regcallcc.arguments
      call.x86_regcallcc.bare call.x86_stdcallcc.arguments call.x86_stdcallcc.bare call.x86_thiscallcc.arguments
      call.x86_thiscallcc.bare call.x86_vectorcallcc.arguments call.x86_vectorcallcc.bare
      define.aarch64_sme_preservemost_from_x0.arguments define.aarch64_sme_preservemost_from_x0.bare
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
      define.ghccc.arguments define.ghccc.bare define.graalcc.arguments define.graalcc.bare define.hhvm_ccc.arguments
      define.hhvm_ccc.bare define.hhvmcc.arguments define.hhvmcc.bare define.intel_ocl_bicc.arguments define.intel_ocl_bicc.bare
      define.m68k_rtdcc.arguments define.m68k_rtdcc.bare define.msp430_intrcc.arguments define.msp430_intrcc.bare
      define.preserve_nonecc.arguments define.preserve_nonecc.bare define.ptx_device.arguments define.ptx_device.bare
      define.ptx_kernel.arguments define.ptx_kernel.bare define.riscv_vector_cc.arguments define.riscv_vector_cc.bare
      define.spir_func.arguments define.spir_func.bare define.spir_kernel.arguments define.spir_kernel.bare
      define.swifttailcc.arguments define.swifttailcc.bare define.tailcc.arguments define.tailcc.bare define.win64cc.arguments
      define.win64cc.bare define.x86_64_sysvcc.arguments define.x86_64_sysvcc.bare define.x86_fastcallcc.arguments
      define.x86_fastcallcc.bare define.x86_intrcc.bare define.x86_regcallcc.arguments define.x86_regcallcc.bare
      define.x86_stdcallcc.arguments define.x86_stdcallcc.bare define.x86_thiscallcc.arguments define.x86_thiscallcc.bare
      define.x86_vectorcallcc.arguments define.x86_vectorcallcc.bare fadd.bf16 fadd.f80 fadd.ppcf128 fcmp.bf16 fcmp.f80 fdiv.bf16
      fdiv.f80 fdiv.ppcf128 fmul.bf16 fmul.f80 fmul.ppcf128 fpext.bf16.f80 fpext.f16.f80 fpext.f32.f80 fpext.f64.f80 fpext.f80.f128
      fpext.f80.ppcf128 fptosi.bf16.i128 fptosi.bf16.i16 fptosi.bf16.i32 fptosi.bf16.i64 fptosi.bf16.i8 fptosi.f80.i128
      fptosi.f80.i16 fptosi.f80.i32 fptosi.f80.i64 fptosi.f80.i8 fptosi.ppcf128.i128 fptosi.ppcf128.i16 fptosi.ppcf128.i32
      fptosi.ppcf128.i64 fptosi.ppcf128.i8 fptoui.bf16.i128 fptoui.bf16.i16 fptoui.bf16.i32 fptoui.bf16.i64 fptoui.bf16.i8
      fptoui.f80.i128 fptoui.f80.i16 fptoui.f80.i32 fptoui.f80.i64 fptoui.f80.i8 fptoui.ppcf128.i128 fptoui.ppcf128.i16
      fptoui.ppcf128.i32 fptoui.ppcf128.i64 fptoui.ppcf128.i8 fptrunc.f128.bf16 fptrunc.f128.f80 fptrunc.f32.bf16 fptrunc.f64.bf16
      fptrunc.f80.bf16 fptrunc.f80.f16 fptrunc.f80.f32 fptrunc.f80.f64 fptrunc.ppcf128.bf16 fptrunc.ppcf128.f16 fptrunc.ppcf128.f80
      frem.bf16 frem.f80 frem.ppcf128 fsub.bf16 fsub.f80 fsub.ppcf128 llvm.acos.bf16 llvm.acos.f80 llvm.acos.ppcf128
      llvm.addressofreturnaddress.p0 llvm.asin.bf16 llvm.asin.f80 llvm.asin.ppcf128 llvm.atan.bf16 llvm.atan.f80 llvm.atan.ppcf128
      llvm.atan2.bf16 llvm.atan2.f80 llvm.atan2.ppcf128 llvm.ceil.bf16 llvm.ceil.f80 llvm.ceil.ppcf128 llvm.clear_cache
      llvm.cos.bf16 llvm.cos.f80 llvm.cos.ppcf128 llvm.cosh.bf16 llvm.cosh.f80 llvm.cosh.ppcf128 llvm.exp.bf16 llvm.exp.f80
      llvm.exp.ppcf128 llvm.exp10.bf16 llvm.exp10.f128 llvm.exp10.f80 llvm.exp10.ppcf128 llvm.exp2.bf16 llvm.exp2.f80
      llvm.exp2.ppcf128 llvm.floor.bf16 llvm.floor.f80 llvm.floor.ppcf128 llvm.fma.bf16 llvm.fma.f80 llvm.fma.ppcf128
      llvm.fmuladd.bf16 llvm.fmuladd.f80 llvm.fmuladd.ppcf128 llvm.frexp.bf16.i32 llvm.frexp.bf16.i64 llvm.frexp.f128.i64
      llvm.frexp.f80.i32 llvm.frexp.f80.i64 llvm.frexp.ppcf128.i32 llvm.frexp.ppcf128.i64 llvm.ldexp.bf16.i32 llvm.ldexp.bf16.i64
      llvm.ldexp.f128.i64 llvm.ldexp.f80.i32 llvm.ldexp.f80.i64 llvm.ldexp.ppcf128.i32 llvm.ldexp.ppcf128.i64 llvm.llrint.i32.bf16
      llvm.llrint.i32.f80 llvm.llrint.i32.ppcf128 llvm.llrint.i64.bf16 llvm.llrint.i64.f80 llvm.llrint.i64.ppcf128
      llvm.llround.i32.bf16 llvm.llround.i32.f80 llvm.llround.i32.ppcf128 llvm.llround.i64.bf16 llvm.llround.i64.f80
      llvm.llround.i64.ppcf128 llvm.log.bf16 llvm.log.f80 llvm.log.ppcf128 llvm.log10.bf16 llvm.log10.f80 llvm.log10.ppcf128
      llvm.log2.bf16 llvm.log2.f80 llvm.log2.ppcf128 llvm.lrint.i32.bf16 llvm.lrint.i32.f80 llvm.lrint.i32.ppcf128
      llvm.lrint.i64.bf16 llvm.lrint.i64.f80 llvm.lrint.i64.ppcf128 llvm.lround.i32.bf16 llvm.lround.i32.f80
      llvm.lround.i32.ppcf128 llvm.lround.i64.bf16 llvm.lround.i64.f80 llvm.lround.i64.ppcf128 llvm.maximum.bf16 llvm.maximum.f128
      llvm.maximum.f80 llvm.maximum.ppcf128 llvm.maxnum.bf16 llvm.maxnum.f80 llvm.maxnum.ppcf128 llvm.minimum.bf16
      llvm.minimum.f128 llvm.minimum.f80 llvm.minimum.ppcf128 llvm.minnum.bf16 llvm.minnum.f80 llvm.minnum.ppcf128 llvm.modf.bf16
      llvm.modf.f80 llvm.modf.ppcf128 llvm.nearbyint.bf16 llvm.nearbyint.f80 llvm.nearbyint.ppcf128 llvm.pow.bf16 llvm.pow.f80
      llvm.pow.ppcf128 llvm.powi.bf16.i32 llvm.powi.bf16.i64 llvm.powi.f128.i64 llvm.powi.f16.i64 llvm.powi.f32.i64
      llvm.powi.f64.i64 llvm.powi.f80.i32 llvm.powi.f80.i64 llvm.powi.ppcf128.i32 llvm.powi.ppcf128.i64 llvm.ptrauth.sign.generic
      llvm.rint.bf16 llvm.rint.f80 llvm.rint.ppcf128 llvm.round.bf16 llvm.round.f80 llvm.round.ppcf128 llvm.roundeven.bf16
      llvm.roundeven.f80 llvm.roundeven.ppcf128 llvm.sin.bf16 llvm.sin.f80 llvm.sin.ppcf128 llvm.sincos.bf16 llvm.sincos.f80
      llvm.sincos.ppcf128 llvm.sincospi.bf16 llvm.sincospi.f128 llvm.sincospi.f16 llvm.sincospi.f32 llvm.sincospi.f64
      llvm.sincospi.f80 llvm.sincospi.ppcf128 llvm.sinh.bf16 llvm.sinh.f80 llvm.sinh.ppcf128 llvm.sponentry.p0 llvm.sqrt.bf16
      llvm.sqrt.f80 llvm.sqrt.ppcf128 llvm.swift.async.context.addr llvm.tan.bf16 llvm.tan.f80 llvm.tan.ppcf128 llvm.tanh.bf16
      llvm.tanh.f80 llvm.tanh.ppcf128 llvm.trunc.bf16 llvm.trunc.f80 llvm.trunc.ppcf128 sitofp.i128.bf16 sitofp.i128.f80
      sitofp.i128.ppcf128 sitofp.i16.bf16 sitofp.i16.f80 sitofp.i32.bf16 sitofp.i32.f80 sitofp.i64.bf16 sitofp.i64.f80
      sitofp.i64.ppcf128 sitofp.i8.bf16 sitofp.i8.f80 store.monotonic.bf16 store.release.bf16 store.seq_cst.bf16 uitofp.i128.bf16
      uitofp.i128.f80 uitofp.i128.ppcf128 uitofp.i16.bf16 uitofp.i16.f80 uitofp.i32.bf16 uitofp.i32.f80 uitofp.i64.bf16
      uitofp.i64.f80 uitofp.i64.ppcf128 uitofp.i8.bf16 uitofp.i8.f80
  - of: llvm.wasm.memory.atomic.notify llvm.wasm.memory.atomic.wait32 llvm.wasm.memory.atomic.wait64
    features: atomics
  - of: llvm.wasm.extract.lane.f16x8 llvm.wasm.replace.lane.f16x8 llvm.wasm.splat.f16x8
    features: fp16
  - of: llvm.wasm.ref.is_null.extern llvm.wasm.ref.is_null.func
    features: gc|reference-types
  - of: llvm.wasm.relaxed.dot.bf16x8.add.f32 llvm.wasm.relaxed.dot.i8x16.i7x16.add.signed llvm.wasm.relaxed.dot.i8x16.i7x16.signed
      llvm.wasm.relaxed.laneselect.v16i8 llvm.wasm.relaxed.laneselect.v2i64 llvm.wasm.relaxed.laneselect.v4i32
      llvm.wasm.relaxed.laneselect.v8i16 llvm.wasm.relaxed.madd.v2f64 llvm.wasm.relaxed.madd.v4f32 llvm.wasm.relaxed.max.v2f64
      llvm.wasm.relaxed.max.v4f32 llvm.wasm.relaxed.min.v2f64 llvm.wasm.relaxed.min.v4f32 llvm.wasm.relaxed.nmadd.v2f64
      llvm.wasm.relaxed.nmadd.v4f32 llvm.wasm.relaxed.q15mulr.signed llvm.wasm.relaxed.swizzle llvm.wasm.relaxed.trunc.signed
      llvm.wasm.relaxed.trunc.signed.zero llvm.wasm.relaxed.trunc.unsigned llvm.wasm.relaxed.trunc.unsigned.zero
    features: relaxed-simd
  - of: llvm.wasm.alltrue.v16i8 llvm.wasm.alltrue.v2i64 llvm.wasm.alltrue.v4i32 llvm.wasm.alltrue.v8i16 llvm.wasm.anytrue.v16i8
      llvm.wasm.anytrue.v2i64 llvm.wasm.anytrue.v4i32 llvm.wasm.anytrue.v8i16 llvm.wasm.avgr.unsigned.v16i8
      llvm.wasm.avgr.unsigned.v8i16 llvm.wasm.bitmask.v16i8 llvm.wasm.bitmask.v2i64 llvm.wasm.bitmask.v4i32 llvm.wasm.bitmask.v8i16
      llvm.wasm.bitselect.v16i8 llvm.wasm.bitselect.v2f64 llvm.wasm.bitselect.v2i64 llvm.wasm.bitselect.v4f32
      llvm.wasm.bitselect.v4i32 llvm.wasm.bitselect.v8i16 llvm.wasm.dot llvm.wasm.extadd.pairwise.signed.v4i32
      llvm.wasm.extadd.pairwise.signed.v8i16 llvm.wasm.extadd.pairwise.unsigned.v4i32 llvm.wasm.extadd.pairwise.unsigned.v8i16
      llvm.wasm.pmax.v2f64 llvm.wasm.pmax.v4f32 llvm.wasm.pmin.v2f64 llvm.wasm.pmin.v4f32 llvm.wasm.q15mulr.sat.signed
      llvm.wasm.shuffle llvm.wasm.swizzle
    features: simd128|relaxed-simd
  - of: musttail
    features: tail-call
