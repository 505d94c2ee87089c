# The intrinsics of single targets.
helpers:
  passesInRegister(inst view.Call, i int) bool: inst.ArgAttributes(i).Has(attr.Inreg)
  isScalarParameter(v ir.Value) bool: v.IsArgument() && v.Module().Function().Attributes().Param(v.Index()).Has(attr.Inreg)
  isChainConvention(cc enum.CallConv) bool: cc == CCAmdgpuCsChain || cc == CCAmdgpuCsChainPreserve
  # formatLanes is how many i32 hold a matrix of that format, where those of the narrowest take two units.
  formatLanes(format uint64, unit uint32) uint32: unit * uint32(4 - min(format, 4) / 2)

rules:
  - id: amdgpu-chain
    summary: llvm.amdgcn.cs.chain ends a shader, and passes its scalar arguments inreg and its vector arguments not.
    on: intrinsic llvm.amdgcn.cs.chain
    with: cc = m.Function().Convention()
    message: a function with this calling convention cannot call llvm.amdgcn.cs.chain
    help: give {m.Function()} the convention amdgpu_cs, amdgpu_cs_chain or amdgpu_cs_chain_preserve
    example: |
      define {{amdgpu_ps => amdgpu_cs}} void @f(ptr %p) {
        call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr %p, i32 -1, i32 inreg 1, i32 2, i32 0)
        unreachable
      }
    variants:
      - releases: 17-21
        require: cc == CCAmdgpuCs || isChainConvention(cc)
      - releases: 22-
        require: cc == CCAmdgpuCs || isChainConvention(cc) || cc == CCAmdgpuEs || cc == CCAmdgpuGs || cc == CCAmdgpuHs || cc == CCAmdgpuLs || cc == CCAmdgpuVs
      - releases: 18-
        with: ["i, arg in inst.Args().Slice(2, 4).All()"]
        require: passesInRegister(inst, 2 + i) == (i == 0)
        at: arg
        message: the {Pick(i == 0, "scalar arguments of a chain must", "vector arguments of a chain cannot")} be `inreg`
        help: "{Pick(i == 0, \"add\", \"remove\")} `inreg`"
        example: |
          define amdgpu_cs void @f(ptr %p) {
            call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr %p, i32 -1, i32 {{ => inreg}} 1, i32 2, i32 0)
            unreachable
          }
      - releases: 21-
        require: inst.Next().Op() == op.Unreachable || isCallOf(inst.Next(), "llvm.amdgcn.unreachable")
        message: llvm.amdgcn.cs.chain does not return
        help: follow it with `unreachable`
        example: |
          define amdgpu_cs void @f(ptr %p) {
            call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr %p, i32 -1, i32 inreg 1, i32 2, i32 0)
            {{ret void => unreachable}}
          }
      - releases: 23-
        require: inst.Arg(4).Uint() < 2
        at: inst.Arg(4)
        message: a chain cannot have the flags {inst.Arg(4)}
        help: write 0 or 1
        example: |
          define amdgpu_cs void @f(ptr %p) {
            call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr %p, i32 -1, i32 inreg 1, i32 2, i32 {{2 => 0}})
            unreachable
          }

  - id: amdgpu-lane-source
    summary: The intrinsics that set up lanes take a parameter of the function, from the right kind of register.
    variants:
      - releases: 21-
        on: intrinsic llvm.amdgcn.init.exec.from.input
        require: isScalarParameter(inst.Arg(0))
        at: inst.Arg(0)
        message: "{inst.Intrinsic()} takes an `inreg` parameter of the function, which {inst.Arg(0)} is not"
        example: "define void @f(i32 {{ => inreg}} %i) {\n  call void @llvm.amdgcn.init.exec.from.input(i32 %i, i32 0)\n  ret void\n}"
      - releases: 18-
        on: intrinsic llvm.amdgcn.set.inactive.chain.arg
        require: isChainConvention(m.Function().Convention())
        message: only an amdgpu_cs_chain or amdgpu_cs_chain_preserve function can call {inst.Intrinsic()}
        example: "define {{amdgpu_cs => amdgpu_cs_chain}} void @f(i32 %i) {\n  %r = call i32 @llvm.amdgcn.set.inactive.chain.arg.i32(i32 1, i32 %i)\n  ret void\n}"
      - releases: 18-
        on: intrinsic llvm.amdgcn.set.inactive.chain.arg
        require: inst.Arg(1).IsArgument() && !isScalarParameter(inst.Arg(1)) && !passesInRegister(inst, 1)
        at: inst.Arg(1)
        message: the value for inactive lanes must be a parameter of the function, and not `inreg`
        example: "define amdgpu_cs_chain void @f(i32 %i) {\n  %r = call i32 @llvm.amdgcn.set.inactive.chain.arg.i32(i32 1, i32 {{0 => %i}})\n  ret void\n}"

  - id: amdgpu-whole-wave
    summary: llvm.amdgcn.call.whole.wave names an amdgpu_gfx_whole_wave function, and passes what that takes after its first parameter.
    releases: 22-
    on: intrinsic llvm.amdgcn.call.whole.wave
    with: [fn = inst.Arg(0).AsFunction(), t = fn.ValueType()]
    at: inst.Arg(0)
    variants:
      - require: fn.Convention() == CCAmdgpuGfxWholeWave && !t.IsVariadic() && t.Member(0).IsIntOf(1)
        message: "{inst.Arg(0)} is not an amdgpu_gfx_whole_wave function with a fixed list of parameters that starts with i1"
        example: "declare {{ => amdgpu_gfx_whole_wave}} void @h(i1)\ncall void (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @h)"
      - require: "!fn.Exists() || t.Count() == inst.ArgCount()"
        message: "{fn} takes {diag.Count(max(t.Count() - 1, 0), \"argument\")} after its mask, not {inst.ArgCount() - 1}"
        example: "declare amdgpu_gfx_whole_wave void @h(i1, i32)\ncall void (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @h{{ => , i32 1}})"
      - with: [fn = inst.Arg(0).AsFunction(), "i, t in fn.ValueType().Members()", if i > 0 && i < inst.ArgCount(), scalar = fn.ParamAttributes(i).Has(attr.Inreg)]
        require: inst.Arg(i).Type() == t && passesInRegister(inst, i) == scalar
        at: inst.Arg(i)
        message: "{fn} takes `{t}{Pick(scalar, \" inreg\", \"\")}` here"
        example: "declare amdgpu_gfx_whole_wave void @h(i1, i32)\ncall void (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @h, {{i64 => i32}} 1)"

  - id: amdgpu-address-space
    summary: Scalar prefetches and cooperative atomics work on flat or global memory.
    with: space = inst.Arg(0).Type().Space()
    at: inst.Arg(0)
    message: "{inst.Intrinsic()} does not work on address space {space}"
    variants:
      - releases: 20-
        on: intrinsic llvm.amdgcn.s.prefetch.data
        require: space == 0 || space == 1 || space == 4 || space > 9
        example: call void @llvm.amdgcn.s.prefetch.data(ptr addrspace({{3 => 4}}) null, i32 1)
      - releases: 22-
        on: intrinsic llvm.amdgcn.cooperative.atomic.*
        require: space <= 1
        example: '%r = call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B(ptr addrspace({{3 => 1}}) null, i32 0, metadata !{!"agent"})'

  - id: amdgpu-matrix-format
    summary: Each factor of a scaled matrix product has a format from 0 to 4, and a vector of i32 that is long enough for it.
    require: >
      format.Uint() <= 4 && t.IsFixedVector() && t.Lane().IsIntOf(32) &&
      t.Lanes() % unit == 0 && t.Lanes() >= formatLanes(format.Uint(), unit) && t.Lanes() <= 4 * unit
    at: Pick(format.Uint() > 4, format, factor)
    message: >
      {Pick(format.Uint() > 4, diag.Format("the format of a matrix is from 0 to 4, not %v", format),
      diag.Format("a matrix of format %v cannot be held in %v", format, t))}
    help: '{Pick(format.Uint() > 4, "", diag.Format("use <%d x i32>", formatLanes(format.Uint(), unit)))}'
    variants:
      - releases: 20-
        on: intrinsic llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4 llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4
        with: [unit = uint32(2), i in 2, factor = inst.Arg(i), t = factor.Type(), format = inst.Arg(3 + i), if format.IsInt()]
        example: >
          %r = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<{{4 => 8}} x i32> poison, <8 x i32> poison, <4 x float> poison,
          i32 0, i32 0, i32 0, i32 0, i32 0, i32 0)
      - releases: 22-
        on: intrinsic llvm.amdgcn.wmma.f32.16x16x128.f8f6f4 llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4 llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4
        with: [unit = uint32(4), i in 2, factor = inst.Arg(2*i + 1), t = factor.Type(), format = inst.Arg(2 * i), if format.IsInt()]
        example: "%r = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 {{5 => 0}}, <16 x i32> poison, i32 0, <16 x i32> poison, i16 0, <8 x float> poison)"

  - id: sve-load-name
    summary: The structured loads of SVE have exactly the right type suffixes.
    doc: While it mends the name, auto-upgrade takes the call for one of a former intrinsic.
    releases: 19-22
    on: intrinsic llvm.aarch64.sve.ld2.sret llvm.aarch64.sve.ld3.sret llvm.aarch64.sve.ld4.sret
    with: fn = inst.Function()
    require: "!analysis.IsReplaced(fn)"
    at: fn.Definition()
    message: LLVM {m.Release} cannot mend the type suffixes of {fn}
    help: write `{analysis.Declaration(fn, fn.ValueType())}`
    example: "%r = call { <vscale x 16 x i8>, <vscale x 16 x i8> } @llvm.aarch64.sve.ld2.sret.nxv16i8{{.p0 =>}}(<vscale x 16 x i1> poison, ptr %p)"

  - id: target-constant
    summary: A constant argument of a target's intrinsic has a value that the hardware knows.
    at: arg
    message: "{inst.Intrinsic()} takes {values} here, not {arg}"
    variants:
      - releases: 18-
        on: intrinsic llvm.nvvm.setmaxnreg.inc.sync.aligned.u32 llvm.nvvm.setmaxnreg.dec.sync.aligned.u32
        with: [arg = inst.Arg(0), if arg.IsInt(), values = "a multiple of 8 from 24 to 256"]
        require: arg.Uint() % 8 == 0 && isBetween(arg, 24, 256)
        example: call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 {{25 => 32}})
      - releases: 23-
        on: >-
          intrinsic llvm.amdgcn.load.to.lds llvm.amdgcn.load.async.to.lds llvm.amdgcn.global.load.lds llvm.amdgcn.global.load.async.lds
          llvm.amdgcn.raw.buffer.load.lds llvm.amdgcn.raw.buffer.load.async.lds llvm.amdgcn.raw.ptr.buffer.load.lds llvm.amdgcn.raw.ptr.buffer.load.async.lds
          llvm.amdgcn.struct.buffer.load.lds llvm.amdgcn.struct.buffer.load.async.lds llvm.amdgcn.struct.ptr.buffer.load.lds llvm.amdgcn.struct.ptr.buffer.load.async.lds
        with: [arg = inst.Arg(2), if arg.IsInt(), 'values = "a size of 1, 2, 4, 12 or 16"']
        require: slices.Contains([]uint64{1, 2, 4, 12, 16}, arg.Uint())
        example: call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) null, ptr addrspace(3) null, i32 {{8 => 4}}, i32 0, i32 0)
      - releases: 23-
        on: intrinsic llvm.ptrauth.auth.with.pc.and.resign
        with: [arg = inst.Arg(1), 'values = "an instruction key, 0 or 1,"']
        require: arg.Uint() < 2
        example: "%r = call i64 @llvm.ptrauth.auth.with.pc.and.resign(i64 %l, i32 {{2 => 1}}, i64 0, i64 0, i32 0, i64 0)"
      - releases: 23-
        on: >-
          intrinsic llvm.amdgcn.wmma.f32.16x16x4.f32 llvm.amdgcn.wmma.f32.16x16x32.f16 llvm.amdgcn.wmma.f32.16x16x32.bf16 llvm.amdgcn.wmma.f16.16x16x32.f16
          llvm.amdgcn.wmma.bf16.16x16x32.bf16 llvm.amdgcn.wmma.bf16f32.16x16x32.bf16
        with: [if inst.Fit() == ir.Upgraded, i in 2, arg = inst.Arg(2 * i), values = "false"]
        require: arg.IsNull()
        example: "%r = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x4.f32.v8f32.v2f32(i1 {{true => false}}, <2 x float> %w, i1 false, <2 x float> %w, i16 0, <8 x float> poison, i1 false, i1 false)"
