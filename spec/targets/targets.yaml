# The code generators that the pack `target` knows, and how gen/survey questions each.
# The answers are in the file of the target's name. docs/spec.md describes both.

targets:
  - target: x86
    title: x86
    architectures: [x86_64, i386]
    implied: {x86_64: sse2}
    intrinsics: x86
    survey:
      triples: [x86_64-unknown-linux-gnu, i686-unknown-linux-gnu]
      systems: [x86_64-apple-macosx14, x86_64-pc-windows-msvc]
      base: generic
      features: >-
        ^(a(dx|es|mx|vx)|bmi|cl|cm|crc|cx|enq|f16c|fma|fsgs|fxsr|gfni|hreset|invpcid|kl|lwp|lzcnt|mmx|mov|mwaitx|pc|pku|popcnt|prefetchi|prfchw|ptwrite|raoint|rd|rtm|serialize|sgx|sh|sm[34]|sse[\d.a]*$|ssse3|tbm|tsx|uintr|usermsr|vaes|vpclmul|waitpkg|wbnoinvd|widekl|xop|xsave)
      types: {"": i32 i64}
      constraints: x v k

  - target: aarch64
    title: AArch64
    architectures: [aarch64, aarch64_be, aarch64_32]
    intrinsics: [aarch64, ptrauth]
    survey:
      triples: aarch64-unknown-linux-gnu
      systems: [arm64-apple-macosx14, aarch64-pc-windows-msvc]
      base: generic
      features: >-
        ^(aes|bf16|chk|complxnum|cpa|crc|cssc|d128|dotprod|f\d|faminmax|fp8|fp16fml|fprcvt|fptoint|fullfp16|gcs|i8mm|jsconv|ls64|lse|lut|mops|mte|pauth|pcdphint|rand|rdm|sha|sm4|sme|ssve|sve|tme|v8\.1a)
      types:
        '\.sme\.': ""
        '\.sve\.': nxv4i32 nxv4f32
        "": i32 i64 f16 f32 v8i8 v16i8 v4i16 v8i16 v2i32 v4i32 v2i64 v4f16 v8f16 v2f32 v4f32 v2f64 p0

  - target: riscv
    title: RISC-V
    architectures: [riscv64, riscv32, riscv64be, riscv32be]
    intrinsics: riscv
    survey:
      triples: [riscv64-unknown-linux-gnu, riscv32-unknown-linux-gnu]
      # The 64-bit code generator takes some 32-bit intrinsics for others.
      narrow: riscv32-unknown-linux-gnu
      base: generic
      features: ^([mafdv]$|z(a|b|dinx|fa|fbf|fh|finx|hinx|ih|im|k|mmul|ve)|x(cv|mips|theadb|andesperf|sfcease|qcibm))
      types:
        '^riscv\.(\w+\.)?(v[^s]|vs[^e]|vse[^t]|s?seg|tuple)': ""
        "": i32 i64 p0
      constraints: f

  - target: wasm
    title: WebAssembly
    architectures: [wasm32, wasm64]
    intrinsics: wasm
    # Its code generator gives each function the features of all.
    pooled: true
    survey:
      triples: wasm32-unknown-unknown
      systems: [wasm32-unknown-emscripten, wasm64-unknown-wasi]
      base: mvp
      features: .
      types:
        # These depend on options of the code generator.
        '^wasm\.(catch|throw|rethrow|get\.e|landingpad|lsda|tls)': none
        "": i32 i64 f32 f64 v16i8 v8i16 v4i32 v2i64 v4f32 v2f64

  - target: bpf
    title: BPF
    architectures: [bpfel, bpfeb]
    intrinsics: bpf
    survey:
      triples: bpfel
      samples: [v1, v3, v4]
      # It stands for the kernel of the machine that compiles.
      unlisted: ^probe$
      loads: true
      types: {"": ""}

  - target: nvptx
    title: NVPTX
    architectures: [nvptx64, nvptx]
    intrinsics: nvvm
    versions: ptx
    reflection: [__nvvm_reflect, __nvvm_reflect_ocl, llvm.nvvm.reflect]
    survey:
      triples: nvptx64-nvidia-cuda
      samples: [sm_100a, sm_20, sm_90a, sm_103a, sm_120a]
      # The newest version has dropped sm_101.
      with: [+ptx90, +ptx88]
      ordered: true
      types: {"": i32 i64 f16 f32 f64 v2f16 bf16 v2bf16 p0 p1 p3}

  - target: amdgpu
    title: AMDGPU
    architectures: amdgcn
    intrinsics: [amdgcn, r600]
    neutral: [wavefrontsize32, xnack, sramecc, cumode]
    survey:
      triples: amdgcn-amd-amdhsa
      systems: amdgcn-amd-amdpal
      samples: [gfx950, gfx1250, gfx900, gfx1200, gfx1100, gfx600]
      # Without a real CPU, the features that a function names decide.
      unlisted: ^generic
      immaterial: bug|hazard|xnack|sramecc|^fast-|-rate-|bank|vgprs|cov6|required-export|localmemory|^nsa|point-sample|cu-stores|force-store|setreg|unpacked-d16
      convention: amdgpu_kernel
      space: 1
      types:
        '^r600\.|\.image\.|\.tbuffer\.|\.buffer\.(load|store)(\.format)?$|wmma|swmmac|mfma\.scale': ""
        'atomic\.f': f32 f64 v2f16 v2bf16 p1
        'buffer\.atomic|\.exp\.': i32
        "": i32 i64 f16 f32 bf16 v2i32 p1
      constraints: a

# The generic intrinsics that are asked about, on each target.
intrinsics:
  - types: f16 bf16 f32 f64 f80 f128 ppcf128 i32 i64
    names: >-
      acos asin atan atan2 ceil cos cosh exp exp10 exp2 floor fma fmuladd frexp ldexp llrint llround log log10 log2 lrint lround
      maximum maxnum minimum minnum modf nearbyint pow powi rint round roundeven sin sincos sincospi sinh sqrt tan tanh trunc
  - types: f16 f32 f64 i32 i64
    names: fptosi.sat fptoui.sat maximumnum minimumnum
  - types: p0
    names: >-
      addressofreturnaddress clear_cache frameaddress returnaddress sponentry swift.async.context.addr thread.pointer
      ptrauth.sign.generic
