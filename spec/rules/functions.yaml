# The headers of functions, and what their calling conventions demand.
helpers:
  conventionOf(fn ir.Global) enum.CallConv:
    cases:
      fn.Module().Has(release.AnnotatedKernels) && analysis.IsAnnotatedKernel(fn): CCPtxKernel
      fn.Convention() != CCDefault && analysis.IsUpgraded(fn): CCDefault
    result: keptBits(fn.Convention())
  isReserved(fn ir.Global) bool: strings.HasPrefix(fn.Name(), "llvm.")
  isIntrinsicOnly(t ir.Type) bool: t.IsMetadata() || t.IsTokenLike()
  # LLVM keeps ten bits of a convention's number.
  keptBits(convention enum.CallConv) enum.CallConv: convention & 1023
  isKernel(convention enum.CallConv) bool: convention == CCAmdgpuKernel || convention == CCSpirKernel
  isChain(convention enum.CallConv, m *ir.Module) bool: (convention == CCAmdgpuCsChain || convention == CCAmdgpuCsChainPreserve) && m.Has(convention.Releases())
  isShader(convention enum.CallConv) bool: >
    convention == CCAmdgpuVs || convention == CCAmdgpuHs || convention == CCAmdgpuGs || convention == CCAmdgpuPs || convention == CCAmdgpuCs
  isEntryPoint(convention enum.CallConv, m *ir.Module) bool: isKernel(convention) || isShader(convention) || isChain(convention, m)

rules:
  - id: function-signature
    summary: Only an intrinsic takes or returns metadata, tokens and x86_amx.
    on: function
    with: ["if !isReserved(fn)", "i, t in fn.ValueType().Members()"]
    message: "{fn} is not an intrinsic, so it cannot take {t}"
    variants:
      - require: "!isIntrinsicOnly(t)"
        example: "declare void @f({{token => i32}})"
      - with: t = fn.ValueType().Result()
        require: "!t.IsTokenLike() || isReserved(fn)"
        message: "{fn} is not an intrinsic, so it cannot return {t}"
        example: "declare {{token => i32}} @f()"
      - releases: 13-
        require: t.Kind() != typekind.X86Amx
        example: "declare void @f({{x86_amx => <256 x i32>}})"
      - releases: 13-
        with: t = fn.ValueType().Result()
        require: t.Kind() != typekind.X86Amx || isReserved(fn)
        message: "{fn} is not an intrinsic, so it cannot return {t}"
        example: "declare {{x86_amx => <256 x i32>}} @f()"

  - id: declaration-personality
    summary: Only the definition of a function has a personality.
    on: function
    require: "!fn.IsDeclaration() || !fn.Personality().Exists()"
    near: personality
    message: "{fn} is only declared, so it cannot have a personality"
    example: "declare void @f(){{ personality ptr<i32 (...)> @personality =>}}"

  - id: convention-signature
    summary: A function has a signature that its calling convention can pass.
    on: function
    with: [if conventionOf(fn) != CCDefault, "convention = conventionOf(fn)", "t = fn.ValueType()"]
    variants:
      - require: t.Result().IsVoid() || !isKernel(convention) && !isChain(convention, m)
        message: a function with {convention} must return void, not {t.Result()}
        example: "declare spir_kernel {{i32 => void}} @f()"
      - require: >
          !t.IsVariadic() || !isEntryPoint(convention, m) && convention != CCFastcc && convention != CCColdcc &&
          convention != CCIntelOclBicc && convention != CCPtxKernel && convention != CCPtxDevice
        near: "..."
        message: a function with {convention} cannot be variadic
        example:
          - "declare {{fastcc =>}} void @f(i32, ...)"
          - {releases: 21-, text: "declare void @f(...)\n!nvvm.annotations = !{!0}\n!0 = !{ptr @f, !\"kernel\", i32 {{1 => 0}} }"}
      - with: [if conventionOf(fn) != CCDefault, "convention = conventionOf(fn)", "if isEntryPoint(convention, m)", "i = fn.Attributes().ParamWith(attr.Sret)"]
        require: i < 0
        at: fn.ParamAttributes(i).Get(attr.Sret)
        message: a function with {convention} cannot have an sret parameter
        example:
          - {releases: -11, text: "declare amdgpu_kernel void @f(i32* {{sret =>}})"}
          - {releases: 12-, text: "declare amdgpu_kernel void @f(ptr<i32> {{sret(i32) =>}})"}
      - releases: 12-
        with: [if conventionOf(fn) != CCDefault, "convention = conventionOf(fn)", "if isEntryPoint(convention, m) && convention != CCSpirKernel", "i, t in fn.ValueType().Members()", "a in fn.ParamAttributes(i).All()"]
        require: a.Kind != attr.Byval && a.Kind != attr.Preallocated && a.Kind != attr.Inalloca && (a.Kind != attr.Byref || t.Space() != m.Layout.AllocaSpace)
        at: a
        message: a function with {convention} cannot take a parameter on the stack, as {a.Kind} does here
        example: "declare amdgpu_kernel void @f(ptr<i32> {{byval(i32) =>}})"
      - releases: 12-
        require: convention != CCX86Intrcc || t.Count() == 0 || fn.ParamAttributes(0).Has(attr.Byval)
        message: the first parameter of a function with x86_intrcc must be byval
        example: "declare x86_intrcc void @f(ptr<i32> {{ => byval(i32)}})"
      - releases: 22-
        require: convention != CCAmdgpuGfxWholeWave || t.Member(0).IsIntOf(1) && !fn.ParamAttributes(0).Has(attr.Inreg) && !t.IsVariadic()
        message: a function with {convention} must start with an i1 parameter that is not inreg, and cannot be variadic
        example: "declare amdgpu_gfx_whole_wave void @f({{i32 => i1}})"

  - id: convention-call
    summary: No call has the convention of an entry point, such as a kernel or a shader.
    on: Call
    with: [if inst.Convention() != CCDefault, "convention = keptBits(inst.Convention())", "if convention != CCDefault && isVerifiedCall(inst)"]
    near: "{convention}"
    message: a function with {convention} is an entry point, and cannot be called
    variants:
      - releases: 17-
        require: "!isChain(convention, m)"
        help: use llvm.amdgcn.cs.chain
        example: "call {{amdgpu_cs_chain =>}} void @nothing()"
      - releases: 21-
        require: "!isKernel(convention) && !isShader(convention) && convention != CCAmdgpuLs && convention != CCAmdgpuEs"
        example: "call {{spir_kernel => spir_func}} void @nothing()"
      - releases: 22-
        require: convention != CCAmdgpuGfxWholeWave
        help: use llvm.amdgcn.call.whole.wave
        example: "call {{amdgpu_gfx_whole_wave => amdgpu_gfx}} void @nothing()"
      - releases: 23-
        require: convention != CCPtxKernel
        example: "call {{ptx_kernel => ptx_device}} void @nothing()"
