# How the releases' code generators differ in laying out memory and in passing values. docs/spec.md explains the keys.
# All of it was measured with each release's llc, and LLVM 23's clang.

# Names for the targets that an `on` picks.
groups:
  x86: [x86_64, i386]
  x32: [x86_64 gnux32, x86_64 muslx32]
  arm64: [aarch64, aarch64_be, aarch64_32]
  arm32: [arm, armeb, thumb, thumbeb]
  riscv: [riscv32, riscv64]
  loongarch: [loongarch32, loongarch64]
  ppc32: [powerpc, powerpcle]
  ppc64: [powerpc64, powerpc64le]
  mips32: [mips, mipsel]
  mips-wide: [mips64, mips64el]
  sparc32: [sparc, sparcel]
  webassembly: [wasm32, wasm64]
  ebpf: [bpfel, bpfeb]
  ptx: [nvptx, nvptx64]
  amd-gpu: [amdgcn, r600]
  gpu: [ptx, amd-gpu, spir, spir64, spirv32, spirv64, dxil]
  apple-system: [darwin, macosx, ios, tvos, watchos, xros, driverkit, bridgeos]
  msvc-runtime: [windows -gnu -cygnus -itanium]
  arm-apcs: [arm32 apple-system -watchos -eabi, arm32 netbsd -eabi -eabihf -gnueabi -gnueabihf]
  big-endian: [aarch64_be, armeb, thumbeb, bpfeb, powerpc, powerpc64, mips, mips64, s390x, sparc, sparcv9, lanai]
  # There is a C library with the functions of <math.h>, whose int has 32 bits.
  c-library: [-gpu -ebpf -avr -msp430]

# A module without a triple is compiled for whichever machine llc runs on. It is refused if its meaning would change on one of these.
hosts: [x86_64 linux gnu elf, x86_64 windows msvc coff, aarch64 linux gnu elf, aarch64 macosx macho]

# A target's data layout has the items of each entry that picks it. A later item takes the place of an earlier one about the same thing.
layouts:
  - on: [x86, arm64, arm32, riscv, loongarch, ppc32, ppc64, mips32, mips-wide, s390x, sparc32, sparcv9, webassembly, ebpf, hexagon, lanai, msp430, xcore, ve]
    items: m:e
  - {on: [x86 macho, arm64 macho, arm32 macho, ppc32 macho, ppc64 macho], items: "m:o"}
  - {on: [x86 coff, arm64 coff, arm32 coff], items: "m:w"}

  - {on: x86, items: "p270:32:32@10- p271:32:32@10- p272:64:64@10- S128"}
  - {on: x86 -elfiamcu, items: "i128:128@18-"}
  - {on: x86_64, items: "i64:64 f80:128 n8:16:32:64"}
  - {on: [x32, x86_64 nacl], items: "p:32:32"}
  - {on: i386, items: "p:32:32 n8:16:32"}
  - {on: i386 -windows -elfiamcu -nacl, items: "f64:32:64 f80:32"}
  - {on: i386 apple-system, items: "f80:128"}
  - {on: i386 nacl, items: "i64:64"}
  - {on: i386 windows, items: "i64:64 f80:32 a:0:32 S32"}
  - {on: i386 msvc-runtime, items: "f80:128@14-"}
  - {on: i386 coff, items: "m:x"}
  - {on: i386 elfiamcu, items: "i64:32 f64:32 f128:32 a:0:32 S32"}

  - {on: arm64, items: "p270:32:32@20- p271:32:32@20- p272:64:64@20- i64:64 i128:128 n32:64 S128 Fn32@19-"}
  - {on: arm64 elf, items: "i8:8:32 i16:16:32"}
  - {on: arm64 coff, items: "p:64:64 i32:32"}
  - {on: [aarch64_32, arm64 gnu_ilp32], items: "p:32:32"}

  - {on: arm32, items: "p:32:32 Fi8@9- a:0:32 n32"}
  - {on: arm32 -arm-apcs -watchos, items: "i64:64 v128:64:128 S64"}
  - {on: arm-apcs, items: "f64:32:64 v64:32:64 v128:32:128 S32"}
  - {on: arm32 watchos, items: "i64:64 S128"}
  - {on: arm32 nacl, items: S128}

  - {on: [riscv32, loongarch32], items: "p:32:32 i64:64 n32 S128"}
  - {on: riscv64, items: "p:64:64 i64:64 i128:128 n64@-15 n32:64@16- S128"}
  - {on: loongarch64, items: "p:64:64 i64:64 i128:128 n64@-18 n32:64@19- S128"}

  - {on: ppc32, items: "p:32:32 i64:64 n32 Fn32@17-"}
  - {on: ppc64, items: "i64:64 i128:128@20- n32:64 Fn32@17-"}
  - {on: [ppc64 linux, ppc64 aix], items: "v256:256:256@12- v512:512:512@12- S128@13-"}
  - {on: [powerpc64 linux -musl, powerpc64 aix, powerpc64 lv2], items: "Fi64@17-"}
  - {on: powerpc64 lv2, items: "p:32:32"}
  - {on: powerpc aix, items: "Fi32@17-"}
  - {on: [ppc32 aix, ppc64 aix], items: "m:a@11- f64:32:64@22-"}

  - {on: mips32, items: "m:m p:32:32 i8:8:32 i16:16:32 i64:64 n32 S64"}
  - {on: mips-wide, items: "i8:8:32 i16:16:32 i64:64 i128:128@20- n32:64 S128"}
  - {on: [mips-wide gnuabin32, mips-wide muslabin32], items: "p:32:32@8-"}

  - {on: s390x, items: "i1:8:16 i8:8:16 i64:64 f128:64 v128:64@16- a:8:16 n32:64 S64@23-"}
  - {on: s390x zos, items: "m:l@14- v128:64@14- p1:32:32@20-"}
  - {on: sparc32, items: "p:32:32 i64:64 i128:128@20- f128:64 n32 S64"}
  - {on: sparcv9, items: "i64:64 i128:128@20- n32:64 S128"}

  - {on: webassembly, items: "p10:8:8@14- p20:8:8@14- i64:64 i128:128@20- n32:64 S128 ni:1:10:20@13-"}
  - {on: wasm32, items: "p:32:32"}
  - {on: wasm64, items: "p:64:64"}
  - {on: webassembly emscripten, items: "f128:64@13-"}
  - {on: ebpf, items: "p:64:64 i64:64 i128:128@11- n32:64 S128"}

  - {on: ptx, items: "p6:32:32@21- i64:64 i128:128@6- i256:256@22- v16:16 v32:32 n16:32:64"}
  - {on: nvptx, items: "p:32:32 p7:32:32@21-"}
  - on: amd-gpu
    items: >-
      m:e@22- p:32:32 i64:64 v16:16 v24:32 v32:32 v48:64 v96:128 v192:256 v256:256 v512:512 v1024:1024 v2048:2048 n32:64
      S32@7- A5@7- G1@12-
  - on: amdgcn
    items: >-
      p:64:64@7- p1:64:64 p2:64:64@-6 p2:32:32@7- p3:32:32 p4:64:64 p5:32:32 p6:32:32@7- p7:160:256:256:32@17- p8:128:128@17-20
      p8:128:128:128:48@21- p9:192:256:256:32@18- ni:7@9-16 ni:7:8@17 ni:7:8:9@18-

  - on: hexagon
    items: >-
      p:32:32:32 i1:8:8 i16:16:16 i32:32:32 i64:64:64 f32:32:32 f64:64:64 v32:32:32 v64:64:64 v512:512:512 v1024:1024:1024
      v2048:2048:2048 a:0 n16:32
  - {on: lanai, items: "p:32:32 i64:64 a:0:32 n32 S64"}
  - {on: msp430, items: "p:16:16 i32:16 i64:16 f32:16 f64:16 a:8 n8:16 S16"}
  - {on: avr, items: "P1 p:16:8 i8:8 i16:8 i32:8 i64:8 f32:8 f64:8 a:8 n8@-21 n8:16@22-"}
  - {on: xcore, items: "p:32:32 i1:8:32 i8:8:32 i16:16:32 i64:32 f64:32 a:0:32 n32"}
  - on: ve
    items: i64:64 v64:64:64 v128:64:64 v256:64:64 v512:64:64 v1024:64:64 v2048:64:64 v4096:64:64 v8192:64:64 v16384:64:64 n32:64 S128
  - {on: big-endian, items: E}
  - {on: [x86, arm64 -big-endian, arm32 -big-endian, riscv, loongarch, webassembly, ptx, amd-gpu], items: e}
  - {on: [powerpcle, powerpc64le, mipsel, mips64el, sparcel, bpfel, hexagon, msp430, avr, xcore, ve], items: e}

# The types that a function takes or gives in one way within each span of `alike`, and in another across them. `<half>` is any
# vector of that, `wide` an integer of 65 to 128 bits, and `huge` a wider one. A release in no span cannot compile the type.
passing:
  - {on: x86, types: [half, <half>], alike: [-10, 11-14, 15-]}
  - {on: x86_64 -windows, types: wide, alike: [-17, 18-19, 20-], arguments: true, registers: 6}
  - {on: x86_64 -windows, types: huge, alike: ["-17, 20-", 18-19], arguments: true, registers: 6}
  - {on: x86_64, types: fp128, alike: [-9, 10-], unless: mmx}
  - {on: x86_64 windows, types: fp128, alike: [-20, 21-22, 23-]}
  - {on: x86_64 windows, types: x86_fp80, alike: [-6, 7-]}
  - {on: i386, types: [wide, fp128], alike: [-20, 21-], arguments: true}
  - {on: i386 msvc-runtime, types: x86_fp80, alike: [-13, 14-], arguments: true}
  - {on: arm64, types: <bfloat>, alike: ["11, 19-", 12-18]}
  - {on: arm32, types: [half, <half>], alike: [-10, 11-]}
  - {on: riscv, types: [half, <half>], alike: [-12, 13-]}
  - {on: riscv, types: [float, double], alike: [-14, 15-], with: d, unless: target-abi}
  - {on: loongarch, types: [half, <half>, bfloat, <bfloat>], alike: [-19, 20, 21-]}
  - {on: loongarch64, types: [float, double], alike: [-19, 20-], unless: d}
  - {on: [ppc32, ppc64, sparc32, sparcv9, webassembly, msp430, avr], types: [half, <half>], alike: [-21, 22-]}
  - {on: ppc64, types: fp128, alike: [-12, 13-], unless: power9-vector}
  - {on: ppc32, types: <float>, alike: [-15, 16-], arguments: true}
  - {on: [mips32, mips-wide, hexagon], types: [half, <half>], alike: [-19, 20-]}
  - {on: [mips32, mips-wide], types: <i1>, alike: [-16, 17-]}
  - {on: s390x, types: huge, alike: [-21, 22-]}
  - {on: sparcv9, types: [wide, huge, <i1>, <i8>, <i16>, <i32>, <i64>, <float>, <double>], alike: [-20, 21-], arguments: true}
  - {on: ptx, types: [half, bfloat], alike: [-16, 17-]}
  - {on: ptx, types: <i1>, alike: [-13, 14-]}

# The targets on which a thread's variables are found by calls of a library within some spans of `alike`, and by the system within others.
thread-locals:
  - {on: [android, openbsd, windows cygnus], alike: [-6, 7-]}
  - {on: android, triples: ["*android29*", "*android[3-9][0-9]*"], alike: [7-16, 17-]}
  - {on: ohos, alike: [-16, 17-]}
