# How C's functions are called on each target, in the LLVM types that clang 22 chooses.
# Sizes are in bytes. gen/internal/model/ccalls.go says what each key and word means.

# C's scalars, where an ABI does not say otherwise. A scalar is aligned to its size unless
# it has `align`. `promoted` is what it becomes as a variadic argument.
scalars:
  Bool: {spelt: _Bool, is: boolean, size: 1, promoted: Int}
  Char: {spelt: char, is: signed, size: 1, promoted: Int}
  SChar: {spelt: signed char, is: signed, size: 1, promoted: Int}
  UChar: {spelt: unsigned char, is: unsigned, size: 1, promoted: Int}
  Short: {spelt: short, is: signed, size: 2, promoted: Int}
  UShort: {spelt: unsigned short, is: unsigned, size: 2, promoted: Int}
  Int: {spelt: int, is: signed, size: 4}
  UInt: {spelt: unsigned, is: unsigned, size: 4}
  Long: {spelt: long, is: signed, size: 8}
  ULong: {spelt: unsigned long, is: unsigned, size: 8}
  LongLong: {spelt: long long, is: signed, size: 8}
  ULongLong: {spelt: unsigned long long, is: unsigned, size: 8}
  Int128: {spelt: __int128, is: signed, size: 16}
  UInt128: {spelt: unsigned __int128, is: unsigned, size: 16}
  Float: {spelt: float, is: float, size: 4, promoted: Double}
  Double: {spelt: double, is: double, size: 8}
  LongDouble: {spelt: long double, is: fp128, size: 16}
  Pointer: {spelt: void *, is: address, size: 8}

# A triple has the first ABI that lists its architecture, its system and its environment.
abis:
  - name: x86-64 System V
    architectures: x86_64
    systems: [linux, freebsd]
    environments: [unknown, gnu, musl]
    scalars:
      LongDouble: {is: x86_fp80, size: 16}
    signext: [Char, SChar, Short]
    zeroext: [Bool, UChar, UShort]
    strategy: eightbytes
    largest: 16
    integer-registers: 6
    float-registers: 8
    byval-align: 8

  - name: x86-64 Apple
    architectures: x86_64
    systems: [darwin, macosx]
    environments: unknown
    scalars:
      LongDouble: {is: x86_fp80, size: 16}
    signext: [Char, SChar, Short]
    zeroext: [Bool, UChar, UShort]
    strategy: eightbytes
    largest: 16
    integer-registers: 6
    float-registers: 8
    byval-align: 8
    splits-long-double: true

  - name: Win64 MSVC
    architectures: x86_64
    systems: windows
    environments: [unknown, msvc]
    scalars:
      Long: {is: signed, size: 4}
      ULong: {is: unsigned, size: 4}
      LongDouble: {is: double, size: 8}
    zeroext: Bool
    vector-results: [Int128, UInt128]
    strategy: power-of-two
    largest: 8

  - name: Win64 GNU
    architectures: x86_64
    systems: windows
    environments: gnu
    scalars:
      Long: {is: signed, size: 4}
      ULong: {is: unsigned, size: 4}
      LongDouble: {is: x86_fp80, size: 16}
    zeroext: Bool
    vector-results: [Int128, UInt128]
    strategy: power-of-two
    largest: 8

  - name: AArch64 Linux
    architectures: aarch64
    systems: linux
    environments: [unknown, gnu, musl]
    scalars:
      Char: {is: unsigned, size: 1}
    strategy: homogeneous-floats
    largest: 16
    most-floats: 4
    floats-stack-align: 8

  - name: AArch64 Apple
    architectures: aarch64
    systems: [darwin, macosx, ios]
    environments: unknown
    scalars:
      LongDouble: {is: double, size: 8}
    signext: [Char, SChar, Short]
    zeroext: [Bool, UChar, UShort]
    strategy: homogeneous-floats
    largest: 16
    most-floats: 4

  - name: RISC-V lp64d
    architectures: riscv64
    systems: linux
    environments: [unknown, gnu, musl]
    scalars:
      Char: {is: unsigned, size: 1}
    signext: [SChar, Short, Int, UInt]
    zeroext: [Bool, Char, UChar, UShort]
    strategy: flattened-pair
    largest: 16
    integer-registers: 8
    float-registers: 8
    widest-float: 8

  - name: wasm32
    architectures: wasm32
    systems: [unknown, wasi, wasip1, wasip2]
    environments: unknown
    scalars:
      Long: {is: signed, size: 4}
      ULong: {is: unsigned, size: 4}
      Pointer: {is: address, size: 4}
    signext: [Char, SChar, Short]
    zeroext: [Bool, UChar, UShort]
    strategy: single-element
    byval-align: 1

  - name: wasm32 Emscripten
    architectures: wasm32
    systems: emscripten
    environments: unknown
    scalars:
      Long: {is: signed, size: 4}
      ULong: {is: unsigned, size: 4}
      LongDouble: {is: fp128, size: 16, align: 8}
      Pointer: {is: address, size: 4}
    signext: [Char, SChar, Short]
    zeroext: [Bool, UChar, UShort]
    strategy: single-element
    byval-align: 1
