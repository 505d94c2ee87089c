# The files that may carry bitcode, and the programs that write it.
helpers:
  # The bitcode of Apple's targets is written behind a header, which names the kind of processor as Mach-O does.
  IsWrapped(target ir.Target) bool: >
    target.Format == triple.FormatMachO || slices.Contains([]triple.OS{triple.OSDarwin, triple.OSMacOS, triple.OSIOS, triple.OSTvos, triple.OSWatchos}, target.OS)
  WrappedCPU(target ir.Target) uint32: >
    cmp.Or(map[triple.Arch]uint32{triple.ArchX86: 7, triple.ArchX86_64: 0x1000007, triple.ArchARM: 12, triple.ArchThumb: 12,
    triple.ArchPowerPC: 18, triple.ArchPowerPC64: 0x1000012}[target.Arch], math.MaxUint32)

tables:
  # What a file is, by its first bytes in hexadecimal. The longest key that fits counts.
  # A key of two bytes counts only if a zero byte follows soon, as text might start so.
  FormatOfMagic string:
    key: string
    values:
      # llvet has a reader for each of these names.
      "4243c0de": '"bitcode"'
      "dec0170b": '"wrapper"'
      "213c617263683e0a": '"archive"'  # !<arch>
      "cafebabe000000": '"universal"'  # and then the number of architectures
      "7f454c46": '"ELF"'  # ELF
      "feedface": '"Mach-O"'
      "feedfacf": '"Mach-O"'
      "cefaedfe": '"Mach-O"'
      "cffaedfe": '"Mach-O"'
      "0061736d01000000": '"WebAssembly"'
      "4d5a": '"PE"'  # MZ
      "0000ffff": '"anonymous COFF"'  # bigobj, an import, or the intermediate code of MSVC
      "0000": '"COFF for any machine"'
      "6486": '"COFF"'  # x86-64
      "4c01": '"COFF"'  # x86
      "64aa": '"COFF"'  # ARM64
      "41a6": '"COFF"'  # ARM64EC
      "4ea6": '"COFF"'  # ARM64X
      "c401": '"COFF"'  # ARMNT
      "6601": '"COFF"'  # MIPS R4000
      "6462": '"COFF"'  # LoongArch64
      "6450": '"COFF"'  # RISC-V 64
      "f001": '"COFF"'  # PowerPC
      "8301": '"COFF"'  # Alpha
      "8401": '"COFF"'  # Alpha
      "8402": '"COFF"'  # Alpha 64
      "5001": '"COFF"'  # 68000
      "6802": '"COFF"'  # 68000
      "9002": '"COFF"'  # PA-RISC

      # These never hold bitcode, so an archive may have them.
      "0000000020000000ffff": '"no bitcode"'  # Windows resources
      "4d6963726f736f667420432f432b2b204d5346": '"no bitcode"'  # PDB
      "4d444d50": '"no bitcode"'  # minidump
      "43504348": '"no bitcode"'  # clang's precompiled header

      # Any other value is how a message names a file that may hold bitcode, but is not opened.
      "213c7468696e3e0a": '"a thin archive"'  # !<thin>
      "3c62696761663e0a": '"an AIX big archive"'  # <bigaf>
      "3c61696166663e0a": '"an AIX small archive"'  # <aiaff>
      "5a4c819983886e15": '"a z/OS archive"'
      "cafebabf": '"a 64-bit universal file"'
      "01df": '"an XCOFF object"'
      "01f7": '"an XCOFF object"'
      "03f000": '"a GOFF object"'
      "0061736d": '"a WebAssembly component or an unknown version of WebAssembly"'
      "03022307": '"a SPIR-V module"'
      "07230203": '"a SPIR-V module"'
      "44584243": '"a DirectX container"'  # DXBC
      "4d544c42": '"a Metal library"'  # MTLB
      "10ff10ad": '"an offload binary"'
      "5f5f434c414e475f4f46464c4f41445f42554e444c455f5f": '"an offload bundle"'  # __CLANG_OFFLOAD_BUNDLE__
      "43434f42": '"a compressed offload bundle"'  # CCOB
      "50ed55ba": '"a CUDA fat binary"'
      "78617221": '"a xar bundle"'  # xar!

  # How the names start of the sections that hold either bitcode or a bundle that may have some.
  IsBundleSection bool:
    key: string
    values: {.llvm.offloading: "true", __CLANG_OFFLOAD_BUNDLE__: "true", .hip_fatbin: "true", "__LLVM,__bundle": "true"}

  # Whose version follows these words in !llvm.ident: LLVM's, or the vendor's own, which prevails.
  VersionOwner string:
    key: string
    values: {clang: '"LLVM"', flang: '"LLVM"', flang-new: '"LLVM"', Apple: '"vendor"'}
