# The calling conventions that have a keyword. Any other is written "cc N".

- enum: CallConv
  what: a calling convention
  prefix: CC
  values:
    ccc: {code: 0, name: CCDefault}
    fastcc: 8
    coldcc: 9
    ghccc: 10
    webkit_jscc: {code: 12, releases: -17}
    anyregcc: 13
    preserve_mostcc: 14
    preserve_allcc: 15
    swiftcc: 16
    cxx_fast_tlscc: 17
    tailcc: {code: 18, releases: 10-}
    cfguard_checkcc: {code: 19, releases: 10-}
    swifttailcc: {code: 20, releases: 13-}
    preserve_nonecc: {code: 21, releases: 19-}
    x86_stdcallcc: 64
    x86_fastcallcc: 65
    arm_apcscc: 66
    arm_aapcscc: 67
    arm_aapcs_vfpcc: 68
    msp430_intrcc: 69
    x86_thiscallcc: 70
    ptx_kernel: 71
    ptx_device: 72
    spir_func: 75
    spir_kernel: 76
    intel_ocl_bicc: 77
    x86_64_sysvcc: 78
    win64cc: 79
    x86_vectorcallcc: 80
    hhvmcc: 81
    hhvm_ccc: 82
    x86_intrcc: 83
    avr_intrcc: 84
    avr_signalcc: 85
    amdgpu_vs: 87
    amdgpu_gs: 88
    amdgpu_ps: 89
    amdgpu_cs: 90
    amdgpu_kernel: 91
    x86_regcallcc: 92
    amdgpu_hs: 93
    amdgpu_ls: {code: 95, releases: 6-}
    amdgpu_es: {code: 96, releases: 6-}
    aarch64_vector_pcs: {code: 97, releases: 8-}
    aarch64_sve_vector_pcs: {code: 98, releases: 10-}
    amdgpu_gfx: {code: 100, releases: 12-}
    aarch64_sme_preservemost_from_x0: {code: 102, releases: 16-}
    aarch64_sme_preservemost_from_x2: {code: 103, releases: 16-}
    amdgpu_cs_chain: {code: 104, releases: 17-}
    amdgpu_cs_chain_preserve: {code: 105, releases: 17-}
    m68k_rtdcc: {code: 106, releases: 18-}
    graalcc: {code: 107, releases: 18-}
    riscv_vector_cc: {code: 110, releases: 19-}
    aarch64_sme_preservemost_from_x1: {code: 111, releases: 19-}
    riscv_vls_cc: {code: 114, releases: 21-}
    amdgpu_gfx_whole_wave: {code: 124, releases: 22-}
    cheriot_compartmentcallcc: {code: 125, releases: 22-}
    cheriot_compartmentcalleecc: {code: 126, releases: 22-}
    cheriot_librarycallcc: {code: 127, releases: 22-}
