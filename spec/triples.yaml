# The words of a target triple, as each release's library parses them. Those of
# releases 5 to 7 were not measured, and follow 8.
#
# Each part lists its values. `spelt` gives, for spans of releases, the words that
# mean a value, in which one * stands for any text. A word without a * goes first,
# and then the first value with a word that matches.

parts:
  Arch:
    - {is: aarch64_be, name: AArch64BE, spelt: {all: aarch64_be*}}
    - {is: aarch64, name: AArch64, spelt: {all: aarch64* arm64*}}
    - {is: thumbeb, name: ThumbEB, spelt: {all: thumbeb* thumbv*eb armv6meb armebv6m}}
    - {is: armeb, name: ARMEB, spelt: {all: armeb* armv*eb xscaleeb}}
    - {is: thumb, spelt: {all: thumb thumbv* armv6m}}
    - {is: arm, name: ARM, spelt: {all: arm armv* xscale}}
    - {is: aarch64_32, name: AArch64_32, spelt: {9-: aarch64_32 arm64_32}}
    - {is: amdgcn, name: AMDGCN, spelt: {all: amdgcn, 23-: amdgpu*}}
    - {is: amdil, spelt: {all: amdil}}
    - {is: amdil64, spelt: {all: amdil64}}
    - {is: arc, spelt: {all: arc}}
    - {is: avr, spelt: {all: avr}}
    - {is: bpfeb, spelt: {all: bpf_be bpfeb}}
    - {is: bpfel, spelt: {all: bpf bpf_le bpfel}}
    - {is: csky, spelt: {12-: csky}}
    - {is: dxil, spelt: {15-: dxil, 19-: dxilv1.0 dxilv1.1 dxilv1.2 dxilv1.3 dxilv1.4 dxilv1.5 dxilv1.6 dxilv1.7 dxilv1.8, 22-: dxilv1.9}}
    - {is: hexagon, spelt: {all: hexagon}}
    - {is: hsail, spelt: {all: hsail}}
    - {is: hsail64, spelt: {all: hsail64}}
    - {is: i386, name: X86, spelt: {all: i386 i486 i586 i686 i786 i886 i986}}
    - {is: kalimba, spelt: {all: kalimba*}}
    - {is: lanai, spelt: {all: lanai}}
    - {is: le32, spelt: {-19: le32}}
    - {is: le64, spelt: {-19: le64}}
    - {is: loongarch32, spelt: {15-: loongarch32}}
    - {is: loongarch64, spelt: {15-: loongarch64}}
    - {is: m68k, spelt: {13-: m68k}}
    - {is: mips, spelt: {all: mips mipsallegrex mipseb mipsisa32r6 mipsr6}}
    - {is: mips64, spelt: {all: mips64 mips64eb mips64r6 mipsisa64r6 mipsn32 mipsn32r6}}
    - {is: mips64el, spelt: {all: mips64el mips64r6el mipsisa64r6el mipsn32el mipsn32r6el}}
    - {is: mipsel, spelt: {all: mipsallegrexel mipsel mipsisa32r6el mipsr6el}}
    - {is: msp430, spelt: {all: msp430}}
    - {is: nvptx, name: NVPTX, spelt: {all: nvptx}}
    - {is: nvptx64, name: NVPTX64, spelt: {all: nvptx64}}
    - {is: powerpc, name: PowerPC, spelt: {all: powerpc ppc ppc32, 10-: powerpcspe}}
    - {is: powerpc64, name: PowerPC64, spelt: {all: powerpc64 ppc64 ppu}}
    - {is: powerpc64le, name: PowerPC64LE, spelt: {all: powerpc64le ppc64le}}
    - {is: powerpcle, name: PowerPCLE, spelt: {12-: powerpcle ppc32le ppcle}}
    - {is: r600, name: R600, spelt: {all: r600}}
    - {is: renderscript32, spelt: {all: renderscript32}}
    - {is: renderscript64, spelt: {all: renderscript64}}
    - {is: riscv32, name: RISCV32, spelt: {all: riscv32}}
    - {is: riscv32be, name: RISCV32BE, spelt: {22-: riscv32be}}
    - {is: riscv64, name: RISCV64, spelt: {all: riscv64}}
    - {is: riscv64be, name: RISCV64BE, spelt: {22-: riscv64be}}
    - {is: s390x, name: SystemZ, spelt: {all: s390x systemz}}
    - {is: shave, spelt: {all: shave}}
    - {is: sparc, spelt: {all: sparc}}
    - {is: sparcel, spelt: {all: sparcel}}
    - {is: sparcv9, spelt: {all: sparc64 sparcv9}}
    - {is: spir, spelt: {all: spir}}
    - {is: spir64, spelt: {all: spir64}}
    - {is: spirv, spelt: {18-: spirv spirv1.5 spirv1.6}}
    - {is: spirv32, spelt: {14-: spirv32, 15-: spirv32v1.0 spirv32v1.1 spirv32v1.2 spirv32v1.3 spirv32v1.4 spirv32v1.5, 19-: spirv32v1.6}}
    - {is: spirv64, spelt: {14-: spirv64, 15-: spirv64v1.0 spirv64v1.1 spirv64v1.2 spirv64v1.3 spirv64v1.4 spirv64v1.5, 19-: spirv64v1.6}}
    - {is: tce, spelt: {all: tce}}
    - {is: tcele, spelt: {all: tcele}}
    - {is: tcele64, spelt: {23-: tcele64}}
    - {is: ve, spelt: {10-: ve}}
    - {is: wasm32, spelt: {all: wasm32}}
    - {is: wasm64, spelt: {all: wasm64}}
    - {is: x86_64, name: X86_64, spelt: {all: amd64 x86_64 x86_64h, 23-: x86_64_lfi}}
    - {is: xcore, spelt: {all: xcore}}
    - {is: xtensa, spelt: {16-: xtensa}}
  # What the first word says beyond the architecture. The versions of Arm, SPIR-V and DXIL stay in that word.
  SubArch:
    - {is: arm64e, spelt: {12-: arm64e}}
    - {is: arm64ec, name: Arm64EC, spelt: {16-: arm64ec}}
    - {is: spe, name: SPE, spelt: {10-: powerpcspe}}
    - {is: r6, spelt: {all: mips*r6 mips*r6el}}
  Vendor:
    - {is: amd, spelt: {all: amd}}
    - {is: apple, spelt: {all: apple}}
    - {is: bgp, spelt: {-11: bgp}}
    - {is: bgq, spelt: {-11: bgq}}
    - {is: csr, spelt: {all: csr}}
    - {is: fsl, spelt: {all: fsl}}
    - {is: ibm, spelt: {all: ibm}}
    - {is: img, spelt: {all: img}}
    - {is: intel, spelt: {20-: intel}}
    - {is: mesa, spelt: {all: mesa}}
    - {is: meta, spelt: {22-: meta}}
    - {is: mti, spelt: {all: mti}}
    - {is: myriad, spelt: {-17: myriad}}
    - {is: nvidia, spelt: {all: nvidia}}
    - {is: oe, spelt: {all: oe}}
    - {is: pc, spelt: {all: pc}}
    - {is: scei, spelt: {all: scei, 13-: sie}}
    - {is: suse, spelt: {all: suse}}
  OS:
    - {is: aix, name: AIX, spelt: {all: aix*}}
    - {is: amdhsa, spelt: {all: amdhsa*}}
    - {is: amdpal, spelt: {all: amdpal*}}
    - {is: ananas, spelt: {-17: ananas*}}
    - {is: bridgeos, spelt: {19-: bridgeos*}}
    - {is: cheriotrtos, spelt: {22-: cheriotrtos*}}
    - {is: chipstar, spelt: {23-: chipstar*}}
    - {is: cloudabi, spelt: {-17: cloudabi*}}
    - {is: cnk, spelt: {-11: cnk*}}
    - {is: contiki, spelt: {-17: contiki*}}
    - {is: cuda, spelt: {all: cuda*}}
    - {is: darwin, spelt: {all: darwin*}}
    - {is: dragonfly, spelt: {all: dragonfly*}}
    - {is: driverkit, spelt: {15-: driverkit*}}
    - {is: elfiamcu, spelt: {all: elfiamcu*}}
    - {is: emscripten, spelt: {9-: emscripten*}}
    - {is: firmware, spelt: {23-: firmware*}}
    - {is: freebsd, spelt: {all: freebsd*}}
    - {is: fuchsia, spelt: {all: fuchsia*}}
    - {is: h2, spelt: {23-: h2*}}
    - {is: haiku, spelt: {all: haiku*}}
    - {is: hermit, spelt: {all: hermit*}}
    - {is: hurd, spelt: {all: hurd*}}
    - {is: ios, name: IOS, spelt: {all: ios*}}
    - {is: kfreebsd, spelt: {all: kfreebsd*}}
    - {is: linux, spelt: {all: linux*}}
    - {is: liteos, spelt: {17-: liteos*}}
    - {is: lv2, spelt: {all: lv2*}}
    - {is: macosx, name: MacOS, spelt: {all: macos*}}
    - {is: managarm, spelt: {21-: managarm*}}
    - {is: mesa3d, spelt: {all: mesa3d*}}
    - {is: minix, spelt: {-17: minix*}}
    - {is: nacl, spelt: {-21: nacl*}}
    - {is: netbsd, spelt: {all: netbsd*}}
    - {is: nvcl, spelt: {all: nvcl*}}
    - {is: openbsd, spelt: {all: openbsd*}}
    - {is: opencl, spelt: {23-: opencl*}}
    - {is: ps4, spelt: {all: ps4*}}
    - {is: ps5, spelt: {15-: ps5*}}
    - {is: qurt, spelt: {23-: qurt*}}
    - {is: rtems, spelt: {all: rtems*}}
    - {is: serenity, spelt: {18-: serenity*}}
    - {is: shadermodel, spelt: {15-: shadermodel*}}
    - {is: solaris, spelt: {all: solaris*}}
    - {is: tvos, spelt: {all: tvos*}}
    - {is: uefi, name: UEFI, spelt: {17-: uefi*}}
    - {is: vulkan, spelt: {18-: vulkan*}}
    - {is: wasip1, spelt: {22-: wasip1*}}
    - {is: wasip2, spelt: {22-: wasip2*}}
    - {is: wasip3, spelt: {22-: wasip3*}}
    - {is: wasi, spelt: {all: wasi*}}
    - {is: watchos, spelt: {all: watchos*}}
    - {is: windows, spelt: {all: win32* windows*}}
    - {is: xros, spelt: {18-: visionos* xros*}}
    - {is: zos, spelt: {12-: zos*}}
  Environment:
    - {is: amplification, spelt: {15-: amplification*}}
    - {is: android, spelt: {all: android*}}
    - {is: anyhit, spelt: {15-: anyhit*}}
    - {is: callable, spelt: {15-: callable*}}
    - {is: closesthit, spelt: {15-: closesthit*}}
    - {is: code16, spelt: {all: code16*}}
    - {is: compute, spelt: {15-: compute*}}
    - {is: coreclr, spelt: {all: coreclr*}}
    - {is: cygnus, spelt: {all: cygnus*}}
    - {is: domain, spelt: {15-: domain*}}
    - {is: eabihf, spelt: {all: eabihf*}}
    - {is: eabi, spelt: {all: eabi*}}
    - {is: geometry, spelt: {15-: geometry*}}
    - {is: gnu_ilp32, spelt: {12-: gnu_ilp32*}}
    - {is: gnuabi64, spelt: {all: gnuabi64*}}
    - {is: gnuabin32, spelt: {all: gnuabin32*}}
    - {is: gnueabihft64, spelt: {19-: gnueabihft64*}}
    - {is: gnueabihf, spelt: {all: gnueabihf*}}
    - {is: gnueabit64, spelt: {19-: gnueabit64*}}
    - {is: gnueabi, spelt: {all: gnueabi*}}
    - {is: gnuf32, spelt: {16-: gnuf32*}}
    - {is: gnuf64, spelt: {16-: gnuf64*}}
    - {is: gnusf, spelt: {16-: gnusf*}}
    - {is: gnut64, spelt: {19-: gnut64*}}
    - {is: gnux32, spelt: {all: gnux32*}}
    - {is: gnu, name: GNU, spelt: {all: gnu*}}
    - {is: hull, spelt: {15-: hull*}}
    - {is: intersection, spelt: {15-: intersection*}}
    - {is: itanium, spelt: {all: itanium*}}
    - {is: library, spelt: {15-: library*}}
    - {is: llvm, spelt: {20-: llvm*}}
    - {is: macabi, spelt: {9-: macabi*}}
    - {is: mesh, spelt: {15-: mesh*}}
    - {is: miss, spelt: {15-: miss*}}
    - {is: mlibc, spelt: {21-: mlibc*}}
    - {is: msvc, name: MSVC, spelt: {all: msvc*}}
    - {is: mtia, spelt: {22-: mtia*}}
    - {is: muslabi64, spelt: {20-: muslabi64*}}
    - {is: muslabin32, spelt: {20-: muslabin32*}}
    - {is: musleabihf, spelt: {all: musleabihf*}}
    - {is: musleabi, spelt: {all: musleabi*}}
    - {is: muslf32, spelt: {20-: muslf32*}}
    - {is: muslsf, spelt: {20-: muslsf*}}
    - {is: muslwali, spelt: {22-: muslwali*}}
    - {is: muslx32, spelt: {13-: muslx32*}}
    - {is: musl, spelt: {all: musl*}}
    - {is: ohos, spelt: {17-: ohos*}}
    - {is: opencl, spelt: {19-22: opencl*}}
    - {is: pauthtest, spelt: {19-: pauthtest*}}
    - {is: pixel, spelt: {15-: pixel*}}
    - {is: raygeneration, spelt: {15-: raygeneration*}}
    - {is: rootsignature, spelt: {22-: rootsignature*}}
    - {is: simulator, spelt: {all: simulator*}}
    - {is: vertex, spelt: {15-: vertex*}}
  # The end of the environment may name the format of object files.
  Format:
    - {is: xcoff, name: XCOFF, spelt: {9-: "*xcoff"}}
    - {is: coff, name: COFF, spelt: {all: "*coff"}}
    - {is: elf, name: ELF, spelt: {all: "*elf"}}
    - {is: goff, name: GOFF, spelt: {12-: "*goff"}}
    - {is: macho, name: MachO, spelt: {all: "*macho"}}
    - {is: wasm, spelt: {all: "*wasm"}}
    - {is: spirv, name: SPIRV, spelt: {15-: "*spirv"}}
    - {is: dxcontainer, name: DXContainer}

# Words that normalizing a triple turns into a system and an environment.
shorthands:
  - {spelt: mingw*, system: windows, environment: gnu}
  - {spelt: cygwin*, system: windows, environment: cygnus}

# The format where a triple names none: that of the first entry that fits. A list that is left out fits all.
formats:
  - {format: coff, architectures: [unknown, i386, x86_64, arm, thumb, aarch64, aarch64_32, mipsel 20-], systems: windows}
  - {format: coff, architectures: [unknown, i386, x86_64, arm, thumb, aarch64, aarch64_32], systems: uefi 18-}
  - format: macho
    architectures: [unknown, i386, x86_64, arm, thumb, aarch64, aarch64_32, "powerpc -10,18-", "powerpc64 -10,18-"]
    systems: [darwin, macosx, ios, tvos, watchos, driverkit, xros, bridgeos 21-]
  - {format: xcoff, architectures: [powerpc, powerpc64], systems: aix 9-}
  - {format: goff, architectures: s390x, systems: zos}
  - {format: wasm, architectures: [wasm32, wasm64]}
  - {format: spirv, architectures: [spirv, spirv32 15-, spirv64 15-]}
  - {format: dxcontainer, architectures: dxil}
  - {format: elf}
