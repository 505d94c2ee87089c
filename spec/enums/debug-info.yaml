# The constants of DWARF, and LLVM's own for debug info, as each release's parser knows them.

- enum: Tag
  what: a DWARF tag
  spelt: word
  verbatim: true
  values:
    DW_TAG_null: 0
    DW_TAG_array_type: 1
    DW_TAG_class_type: 2
    DW_TAG_entry_point: 3
    DW_TAG_enumeration_type: 4
    DW_TAG_formal_parameter: 5
    DW_TAG_imported_declaration: 8
    DW_TAG_label: 10
    DW_TAG_lexical_block: 11
    DW_TAG_member: 13
    DW_TAG_pointer_type: 15
    DW_TAG_reference_type: 16
    DW_TAG_compile_unit: 17
    DW_TAG_string_type: 18
    DW_TAG_structure_type: 19
    DW_TAG_subroutine_type: 21
    DW_TAG_typedef: 22
    DW_TAG_union_type: 23
    DW_TAG_unspecified_parameters: 24
    DW_TAG_variant: 25
    DW_TAG_common_block: 26
    DW_TAG_common_inclusion: 27
    DW_TAG_inheritance: 28
    DW_TAG_inlined_subroutine: 29
    DW_TAG_module: 30
    DW_TAG_ptr_to_member_type: 31
    DW_TAG_set_type: 32
    DW_TAG_subrange_type: 33
    DW_TAG_with_stmt: 34
    DW_TAG_access_declaration: 35
    DW_TAG_base_type: 36
    DW_TAG_catch_block: 37
    DW_TAG_const_type: 38
    DW_TAG_constant: 39
    DW_TAG_enumerator: 40
    DW_TAG_file_type: 41
    DW_TAG_friend: 42
    DW_TAG_namelist: 43
    DW_TAG_namelist_item: 44
    DW_TAG_packed_type: 45
    DW_TAG_subprogram: 46
    DW_TAG_template_type_parameter: 47
    DW_TAG_template_value_parameter: 48
    DW_TAG_thrown_type: 49
    DW_TAG_try_block: 50
    DW_TAG_variant_part: 51
    DW_TAG_variable: 52
    DW_TAG_volatile_type: 53
    DW_TAG_dwarf_procedure: 54
    DW_TAG_restrict_type: 55
    DW_TAG_interface_type: 56
    DW_TAG_namespace: 57
    DW_TAG_imported_module: 58
    DW_TAG_unspecified_type: 59
    DW_TAG_partial_unit: 60
    DW_TAG_imported_unit: 61
    DW_TAG_condition: 63
    DW_TAG_shared_type: 64
    DW_TAG_type_unit: 65
    DW_TAG_rvalue_reference_type: 66
    DW_TAG_template_alias: 67
    DW_TAG_coarray_type: 68
    DW_TAG_generic_subrange: 69
    DW_TAG_dynamic_type: 70
    DW_TAG_atomic_type: 71
    DW_TAG_call_site: 72
    DW_TAG_call_site_parameter: 73
    DW_TAG_skeleton_unit: 74
    DW_TAG_immutable_type: 75
    DW_TAG_MIPS_loop: 0x4081
    DW_TAG_format_label: 0x4101
    DW_TAG_function_template: 0x4102
    DW_TAG_class_template: 0x4103
    DW_TAG_GNU_BINCL: {code: 0x4104, releases: 13-}
    DW_TAG_GNU_EINCL: {code: 0x4105, releases: 13-}
    DW_TAG_GNU_template_template_param: 0x4106
    DW_TAG_GNU_template_parameter_pack: 0x4107
    DW_TAG_GNU_formal_parameter_pack: 0x4108
    DW_TAG_GNU_call_site: {code: 0x4109, releases: 6-}
    DW_TAG_GNU_call_site_parameter: {code: 0x410a, releases: 6-}
    DW_TAG_APPLE_property: 0x4200
    DW_TAG_SUN_function_template: {code: 0x4201, releases: 13-}
    DW_TAG_SUN_class_template: {code: 0x4202, releases: 13-}
    DW_TAG_SUN_struct_template: {code: 0x4203, releases: 13-}
    DW_TAG_SUN_union_template: {code: 0x4204, releases: 13-}
    DW_TAG_SUN_indirect_inheritance: {code: 0x4205, releases: 13-}
    DW_TAG_SUN_codeflags: {code: 0x4206, releases: 13-}
    DW_TAG_SUN_memop_info: {code: 0x4207, releases: 13-}
    DW_TAG_SUN_omp_child_func: {code: 0x4208, releases: 13-}
    DW_TAG_SUN_rtti_descriptor: {code: 0x4209, releases: 13-}
    DW_TAG_SUN_dtor_info: {code: 0x420a, releases: 13-}
    DW_TAG_SUN_dtor: {code: 0x420b, releases: 13-}
    DW_TAG_SUN_f90_interface: {code: 0x420c, releases: 13-}
    DW_TAG_SUN_fortran_vax_structure: {code: 0x420d, releases: 13-}
    DW_TAG_SUN_hi: {code: 0x42ff, releases: 13-}
    DW_TAG_LLVM_ptrauth_type: {code: 0x4300, releases: 16-}
    DW_TAG_ALTIUM_circ_type: {code: 0x5101, releases: 13-}
    DW_TAG_ALTIUM_mwa_circ_type: {code: 0x5102, releases: 13-}
    DW_TAG_ALTIUM_rev_carry_type: {code: 0x5103, releases: 13-}
    DW_TAG_ALTIUM_rom: {code: 0x5111, releases: 13-}
    DW_TAG_LLVM_annotation: {code: 0x6000, releases: 14-}
    DW_TAG_GHS_namespace: {code: 0x8004, releases: 13-}
    DW_TAG_GHS_using_namespace: {code: 0x8005, releases: 13-}
    DW_TAG_GHS_using_declaration: {code: 0x8006, releases: 13-}
    DW_TAG_GHS_template_templ_param: {code: 0x8007, releases: 13-}
    DW_TAG_UPC_shared_type: {code: 0x8765, releases: 13-}
    DW_TAG_UPC_strict_type: {code: 0x8766, releases: 13-}
    DW_TAG_UPC_relaxed: {code: 0x8767, releases: 13-}
    DW_TAG_PGI_kanji_type: {code: 0xa000, releases: 13-}
    DW_TAG_PGI_interface_block: {code: 0xa020, releases: 13-}
    DW_TAG_BORLAND_property: 0xb000
    DW_TAG_BORLAND_Delphi_string: 0xb001
    DW_TAG_BORLAND_Delphi_dynamic_array: 0xb002
    DW_TAG_BORLAND_Delphi_set: 0xb003
    DW_TAG_BORLAND_Delphi_variant: 0xb004

- enum: Encoding
  what: a DWARF type encoding
  spelt: word
  verbatim: true
  values:
    DW_ATE_address: 1
    DW_ATE_boolean: 2
    DW_ATE_complex_float: 3
    DW_ATE_float: 4
    DW_ATE_signed: 5
    DW_ATE_signed_char: 6
    DW_ATE_unsigned: 7
    DW_ATE_unsigned_char: 8
    DW_ATE_imaginary_float: 9
    DW_ATE_packed_decimal: 10
    DW_ATE_numeric_string: 11
    DW_ATE_edited: 12
    DW_ATE_signed_fixed: 13
    DW_ATE_unsigned_fixed: 14
    DW_ATE_decimal_float: 15
    DW_ATE_UTF: 16
    DW_ATE_UCS: 17
    DW_ATE_ASCII: 18
    DW_ATE_HP_complex_float: {code: 129, releases: 13-}
    DW_ATE_HP_float128: {code: 130, releases: 13-}
    DW_ATE_HP_complex_float128: {code: 131, releases: 13-}
    DW_ATE_HP_floathpintel: {code: 132, releases: 13-}
    DW_ATE_HP_imaginary_float90: {code: 133, releases: 13-}
    DW_ATE_HP_imaginary_float128: {code: 134, releases: 13-}

- enum: Language
  what: a DWARF language
  spelt: word
  verbatim: true
  values:
    DW_LANG_C89: 1
    DW_LANG_C: 2
    DW_LANG_Ada83: 3
    DW_LANG_C_plus_plus: 4
    DW_LANG_Cobol74: 5
    DW_LANG_Cobol85: 6
    DW_LANG_Fortran77: 7
    DW_LANG_Fortran90: 8
    DW_LANG_Pascal83: 9
    DW_LANG_Modula2: 10
    DW_LANG_Java: 11
    DW_LANG_C99: 12
    DW_LANG_Ada95: 13
    DW_LANG_Fortran95: 14
    DW_LANG_PLI: 15
    DW_LANG_ObjC: 16
    DW_LANG_ObjC_plus_plus: 17
    DW_LANG_UPC: 18
    DW_LANG_D: 19
    DW_LANG_Python: 20
    DW_LANG_OpenCL: 21
    DW_LANG_Go: 22
    DW_LANG_Modula3: 23
    DW_LANG_Haskell: 24
    DW_LANG_C_plus_plus_03: 25
    DW_LANG_C_plus_plus_11: 26
    DW_LANG_OCaml: 27
    DW_LANG_Rust: 28
    DW_LANG_C11: 29
    DW_LANG_Swift: 30
    DW_LANG_Julia: 31
    DW_LANG_Dylan: 32
    DW_LANG_C_plus_plus_14: 33
    DW_LANG_Fortran03: 34
    DW_LANG_Fortran08: 35
    DW_LANG_RenderScript: 36
    DW_LANG_BLISS: 37
    DW_LANG_Kotlin: {code: 38, releases: 16-}
    DW_LANG_Zig: {code: 39, releases: 16-}
    DW_LANG_Crystal: {code: 40, releases: 16-}
    DW_LANG_C_plus_plus_17: {code: 42, releases: 16-}
    DW_LANG_C_plus_plus_20: {code: 43, releases: 16-}
    DW_LANG_C17: {code: 44, releases: 16-}
    DW_LANG_Fortran18: {code: 45, releases: 16-}
    DW_LANG_Ada2005: {code: 46, releases: 16-}
    DW_LANG_Ada2012: {code: 47, releases: 16-}
    DW_LANG_HIP: {code: 48, releases: 19-}
    DW_LANG_Assembly: {code: 49, releases: 19-}
    DW_LANG_C_sharp: {code: 50, releases: 19-}
    DW_LANG_Mojo: {code: 51, releases: 17-}
    DW_LANG_GLSL: {code: 52, releases: 19-}
    DW_LANG_GLSL_ES: {code: 53, releases: 19-}
    DW_LANG_HLSL: {code: 54, releases: 19-}
    DW_LANG_OpenCL_CPP: {code: 55, releases: 19-}
    DW_LANG_CPP_for_OpenCL: {code: 56, releases: 19-}
    DW_LANG_SYCL: {code: 57, releases: 19-}
    DW_LANG_Metal: {code: 61, releases: 20-}
    DW_LANG_Ruby: {code: 64, releases: 19-}
    DW_LANG_Move: {code: 65, releases: 19-}
    DW_LANG_Hylo: {code: 66, releases: 19-}
    DW_LANG_Mips_Assembler: 0x8001
    DW_LANG_GOOGLE_RenderScript: 0x8e57
    DW_LANG_BORLAND_Delphi: 0xb000

- enum: LanguageName
  what: a DWARF language name
  spelt: word
  verbatim: true
  values:
    DW_LNAME_Ada: {code: 1, releases: 22-}
    DW_LNAME_BLISS: {code: 2, releases: 22-}
    DW_LNAME_C: {code: 3, releases: 22-}
    DW_LNAME_C_plus_plus: {code: 4, releases: 22-}
    DW_LNAME_Cobol: {code: 5, releases: 22-}
    DW_LNAME_Crystal: {code: 6, releases: 22-}
    DW_LNAME_D: {code: 7, releases: 22-}
    DW_LNAME_Dylan: {code: 8, releases: 22-}
    DW_LNAME_Fortran: {code: 9, releases: 22-}
    DW_LNAME_Go: {code: 10, releases: 22-}
    DW_LNAME_Haskell: {code: 11, releases: 22-}
    DW_LNAME_Java: {code: 12, releases: 22-}
    DW_LNAME_Julia: {code: 13, releases: 22-}
    DW_LNAME_Kotlin: {code: 14, releases: 22-}
    DW_LNAME_Modula2: {code: 15, releases: 22-}
    DW_LNAME_Modula3: {code: 16, releases: 22-}
    DW_LNAME_ObjC: {code: 17, releases: 22-}
    DW_LNAME_ObjC_plus_plus: {code: 18, releases: 22-}
    DW_LNAME_OCaml: {code: 19, releases: 22-}
    DW_LNAME_OpenCL_C: {code: 20, releases: 22-}
    DW_LNAME_Pascal: {code: 21, releases: 22-}
    DW_LNAME_PLI: {code: 22, releases: 22-}
    DW_LNAME_Python: {code: 23, releases: 22-}
    DW_LNAME_RenderScript: {code: 24, releases: 22-}
    DW_LNAME_Rust: {code: 25, releases: 22-}
    DW_LNAME_Swift: {code: 26, releases: 22-}
    DW_LNAME_UPC: {code: 27, releases: 22-}
    DW_LNAME_Zig: {code: 28, releases: 22-}
    DW_LNAME_Assembly: {code: 29, releases: 22-}
    DW_LNAME_C_sharp: {code: 30, releases: 22-}
    DW_LNAME_Mojo: {code: 31, releases: 22-}
    DW_LNAME_GLSL: {code: 32, releases: 22-}
    DW_LNAME_GLSL_ES: {code: 33, releases: 22-}
    DW_LNAME_HLSL: {code: 34, releases: 22-}
    DW_LNAME_OpenCL_CPP: {code: 35, releases: 22-}
    DW_LNAME_CPP_for_OpenCL: {code: 36, releases: 22-}
    DW_LNAME_SYCL: {code: 37, releases: 22-}
    DW_LNAME_Ruby: {code: 38, releases: 22-}
    DW_LNAME_Move: {code: 39, releases: 22-}
    DW_LNAME_Hylo: {code: 40, releases: 22-}
    DW_LNAME_HIP: {code: 41, releases: 23-}
    DW_LNAME_Metal: {code: 44, releases: 22-}

- enum: Convention
  what: a DWARF calling convention
  spelt: word
  verbatim: true
  values:
    DW_CC_normal: 1
    DW_CC_program: 2
    DW_CC_nocall: 3
    DW_CC_pass_by_reference: 4
    DW_CC_pass_by_value: 5
    DW_CC_GNU_renesas_sh: {code: 64, releases: 7-}
    DW_CC_GNU_borland_fastcall_i386: 65
    DW_CC_BORLAND_safecall: 176
    DW_CC_BORLAND_stdcall: 177
    DW_CC_BORLAND_pascal: 178
    DW_CC_BORLAND_msfastcall: 179
    DW_CC_BORLAND_msreturn: 180
    DW_CC_BORLAND_thiscall: 181
    DW_CC_BORLAND_fastcall: 182
    DW_CC_LLVM_vectorcall: 192
    DW_CC_LLVM_Win64: {code: 193, releases: 7-}
    DW_CC_LLVM_X86_64SysV: {code: 194, releases: 7-}
    DW_CC_LLVM_AAPCS: {code: 195, releases: 7-}
    DW_CC_LLVM_AAPCS_VFP: {code: 196, releases: 7-}
    DW_CC_LLVM_IntelOclBicc: {code: 197, releases: 7-}
    DW_CC_LLVM_SpirFunction: {code: 198, releases: 7-}
    DW_CC_LLVM_DeviceKernel: {code: 199, releases: 21-}
    DW_CC_LLVM_Swift: {code: 200, releases: 7-}
    DW_CC_LLVM_PreserveMost: {code: 201, releases: 7-}
    DW_CC_LLVM_PreserveAll: {code: 202, releases: 7-}
    DW_CC_LLVM_X86RegCall: {code: 203, releases: 7-}
    DW_CC_LLVM_M68kRTD: {code: 204, releases: 18-}
    DW_CC_LLVM_PreserveNone: {code: 205, releases: 19-}
    DW_CC_LLVM_RISCVVectorCall: {code: 206, releases: 19-}
    DW_CC_LLVM_SwiftTail: {code: 207, releases: 19-}
    DW_CC_LLVM_RISCVVLSCall: {code: 208, releases: 21-}
    DW_CC_GDB_IBM_OpenCL: {code: 255, releases: 7-}

- enum: Virtuality
  what: a DWARF virtuality
  spelt: word
  verbatim: true
  values:
    DW_VIRTUALITY_none: 0
    DW_VIRTUALITY_virtual: 1
    DW_VIRTUALITY_pure_virtual: 2

- enum: Macinfo
  what: a DWARF macro record type
  spelt: word
  verbatim: true
  values:
    DW_MACINFO_define: 1
    DW_MACINFO_undef: 2
    DW_MACINFO_start_file: 3
    DW_MACINFO_end_file: 4
    DW_MACINFO_vendor_ext: 255

- enum: EnumKind
  what: a DWARF enum kind
  spelt: word
  verbatim: true
  values:
    DW_APPLE_ENUM_KIND_Closed: {code: 0, releases: 21-}
    DW_APPLE_ENUM_KIND_Open: {code: 1, releases: 21-}

- enum: Operation
  what: a DWARF operation
  spelt: word
  verbatim: true
  values:
    DW_OP_addr: 3
    DW_OP_deref: 6
    DW_OP_const1u: 8
    DW_OP_const1s: 9
    DW_OP_const2u: 10
    DW_OP_const2s: 11
    DW_OP_const4u: 12
    DW_OP_const4s: 13
    DW_OP_const8u: 14
    DW_OP_const8s: 15
    DW_OP_constu: 16
    DW_OP_consts: 17
    DW_OP_dup: 18
    DW_OP_drop: 19
    DW_OP_over: 20
    DW_OP_pick: 21
    DW_OP_swap: 22
    DW_OP_rot: 23
    DW_OP_xderef: 24
    DW_OP_abs: 25
    DW_OP_and: 26
    DW_OP_div: 27
    DW_OP_minus: 28
    DW_OP_mod: 29
    DW_OP_mul: 30
    DW_OP_neg: 31
    DW_OP_not: 32
    DW_OP_or: 33
    DW_OP_plus: 34
    DW_OP_plus_uconst: 35
    DW_OP_shl: 36
    DW_OP_shr: 37
    DW_OP_shra: 38
    DW_OP_xor: 39
    DW_OP_bra: 40
    DW_OP_eq: 41
    DW_OP_ge: 42
    DW_OP_gt: 43
    DW_OP_le: 44
    DW_OP_lt: 45
    DW_OP_ne: 46
    DW_OP_skip: 47
    DW_OP_lit0: 48
    DW_OP_lit1: 49
    DW_OP_lit2: 50
    DW_OP_lit3: 51
    DW_OP_lit4: 52
    DW_OP_lit5: 53
    DW_OP_lit6: 54
    DW_OP_lit7: 55
    DW_OP_lit8: 56
    DW_OP_lit9: 57
    DW_OP_lit10: 58
    DW_OP_lit11: 59
    DW_OP_lit12: 60
    DW_OP_lit13: 61
    DW_OP_lit14: 62
    DW_OP_lit15: 63
    DW_OP_lit16: 64
    DW_OP_lit17: 65
    DW_OP_lit18: 66
    DW_OP_lit19: 67
    DW_OP_lit20: 68
    DW_OP_lit21: 69
    DW_OP_lit22: 70
    DW_OP_lit23: 71
    DW_OP_lit24: 72
    DW_OP_lit25: 73
    DW_OP_lit26: 74
    DW_OP_lit27: 75
    DW_OP_lit28: 76
    DW_OP_lit29: 77
    DW_OP_lit30: 78
    DW_OP_lit31: 79
    DW_OP_reg0: 80
    DW_OP_reg1: 81
    DW_OP_reg2: 82
    DW_OP_reg3: 83
    DW_OP_reg4: 84
    DW_OP_reg5: 85
    DW_OP_reg6: 86
    DW_OP_reg7: 87
    DW_OP_reg8: 88
    DW_OP_reg9: 89
    DW_OP_reg10: 90
    DW_OP_reg11: 91
    DW_OP_reg12: 92
    DW_OP_reg13: 93
    DW_OP_reg14: 94
    DW_OP_reg15: 95
    DW_OP_reg16: 96
    DW_OP_reg17: 97
    DW_OP_reg18: 98
    DW_OP_reg19: 99
    DW_OP_reg20: 100
    DW_OP_reg21: 101
    DW_OP_reg22: 102
    DW_OP_reg23: 103
    DW_OP_reg24: 104
    DW_OP_reg25: 105
    DW_OP_reg26: 106
    DW_OP_reg27: 107
    DW_OP_reg28: 108
    DW_OP_reg29: 109
    DW_OP_reg30: 110
    DW_OP_reg31: 111
    DW_OP_breg0: 112
    DW_OP_breg1: 113
    DW_OP_breg2: 114
    DW_OP_breg3: 115
    DW_OP_breg4: 116
    DW_OP_breg5: 117
    DW_OP_breg6: 118
    DW_OP_breg7: 119
    DW_OP_breg8: 120
    DW_OP_breg9: 121
    DW_OP_breg10: 122
    DW_OP_breg11: 123
    DW_OP_breg12: 124
    DW_OP_breg13: 125
    DW_OP_breg14: 126
    DW_OP_breg15: 127
    DW_OP_breg16: 128
    DW_OP_breg17: 129
    DW_OP_breg18: 130
    DW_OP_breg19: 131
    DW_OP_breg20: 132
    DW_OP_breg21: 133
    DW_OP_breg22: 134
    DW_OP_breg23: 135
    DW_OP_breg24: 136
    DW_OP_breg25: 137
    DW_OP_breg26: 138
    DW_OP_breg27: 139
    DW_OP_breg28: 140
    DW_OP_breg29: 141
    DW_OP_breg30: 142
    DW_OP_breg31: 143
    DW_OP_regx: 144
    DW_OP_fbreg: 145
    DW_OP_bregx: 146
    DW_OP_piece: 147
    DW_OP_deref_size: 148
    DW_OP_xderef_size: 149
    DW_OP_nop: 150
    DW_OP_push_object_address: 151
    DW_OP_call2: 152
    DW_OP_call4: 153
    DW_OP_call_ref: 154
    DW_OP_form_tls_address: 155
    DW_OP_call_frame_cfa: 156
    DW_OP_bit_piece: 157
    DW_OP_implicit_value: 158
    DW_OP_stack_value: 159
    DW_OP_implicit_pointer: 160
    DW_OP_addrx: 161
    DW_OP_constx: 162
    DW_OP_entry_value: 163
    DW_OP_const_type: 164
    DW_OP_regval_type: 165
    DW_OP_deref_type: 166
    DW_OP_xderef_type: 167
    DW_OP_convert: 168
    DW_OP_reinterpret: 169
    DW_OP_GNU_push_tls_address: 224
    DW_OP_HP_is_value: {code: 225, releases: 13-}
    DW_OP_HP_fltconst4: {code: 226, releases: 13-}
    DW_OP_HP_fltconst8: {code: 227, releases: 13-}
    DW_OP_HP_mod_range: {code: 228, releases: 13-}
    DW_OP_HP_unmod_range: {code: 229, releases: 13-}
    DW_OP_HP_tls: {code: 230, releases: 13-}
    DW_OP_INTEL_bit_piece: {code: 232, releases: 13-}
    DW_OP_LLVM_user: {code: 233, releases: 17-}
    DW_OP_WASM_location: {code: 237, releases: 10-}
    DW_OP_WASM_location_int: {code: 238, releases: 11-}
    DW_OP_APPLE_uninit: {code: 240, releases: 13-}
    DW_OP_GNU_implicit_pointer: {code: 242, releases: 21-}
    DW_OP_GNU_entry_value: {code: 243, releases: 9-}
    DW_OP_PGI_omp_thread_num: {code: 248, releases: 13-}
    DW_OP_GNU_addr_index: 251
    DW_OP_GNU_const_index: 252
    DW_OP_LLVM_fragment: 0x1000
    DW_OP_LLVM_convert: {code: 0x1001, releases: 9-}
    DW_OP_LLVM_tag_offset: {code: 0x1002, releases: 9-}
    DW_OP_LLVM_entry_value: {code: 0x1003, releases: 10-}
    DW_OP_LLVM_implicit_pointer: {code: 0x1004, releases: 12-}
    DW_OP_LLVM_arg: {code: 0x1005, releases: 13-}
    DW_OP_LLVM_extract_bits_sext: {code: 0x1006, releases: 19-}
    DW_OP_LLVM_extract_bits_zext: {code: 0x1007, releases: 19-}

- enum: DIFlags
  what: a debug info flag
  groups: [0x3, 0x30000, 0x24]
  spelt: word
  verbatim: true
  values:
    DIFlagPrivate: 1
    DIFlagProtected: 2
    DIFlagPublic: 3
    DIFlagVirtualInheritance: 0x30000
    DIFlagFwdDecl: 4
    DIFlagAppleBlock: 8
    DIFlagReservedBit4: {code: 16, releases: 10-, before: drop}
    DIFlagVirtual: 32
    DIFlagArtificial: 64
    DIFlagExplicit: 128
    DIFlagPrototyped: 0x100
    DIFlagObjcClassComplete: 0x200
    DIFlagObjectPointer: 0x400
    DIFlagVector: 0x800
    DIFlagStaticMember: 0x1000
    DIFlagLValueReference: 0x2000
    DIFlagRValueReference: 0x4000
    DIFlagExportSymbols: {code: 0x8000, releases: 10-, before: drop}
    DIFlagSingleInheritance: 0x10000
    DIFlagMultipleInheritance: 0x20000
    DIFlagIntroducedVirtual: 0x40000
    DIFlagBitField: 0x80000
    DIFlagNoReturn: 0x100000
    DIFlagTypePassByValue: {code: 0x400000, releases: 7-, before: drop}
    DIFlagTypePassByReference: {code: 0x800000, releases: 7-, before: drop}
    DIFlagEnumClass: {code: 0x1000000, releases: 8-, before: drop}
    DIFlagThunk: {code: 0x2000000, releases: 7-, before: drop}
    DIFlagNonTrivial: {code: 0x4000000, releases: 9-, before: drop}
    DIFlagBigEndian: {code: 0x8000000, releases: 8-, before: drop}
    DIFlagLittleEndian: {code: 0x10000000, releases: 8-, before: drop}
    DIFlagAllCallsDescribed: {code: 0x20000000, releases: 8-, before: drop}
    DIFlagNameIsSimplified: {code: 0x40000000, releases: 22-, before: drop}
    DIFlagIndirectVirtualBase: 36
    DIFlagBlockByrefStruct: {code: 16, releases: -9, alias: true, after: drop}
    DIFlagMainSubprogram: {code: 0x200000, releases: -8, after: drop}
    DIFlagReserved: {code: 0x8000, releases: -9, alias: true, after: drop}
    DIFlagFixedEnum: {code: 0x1000000, releases: 7, alias: true}
    DIFlagTrivial: {code: 0x4000000, releases: 7-8, alias: true, after: drop}
    DIFlagArgumentNotModified: {code: 0x80000000, releases: 9, before: drop, after: drop}

- enum: DISPFlags
  what: a subprogram flag
  spelt: word
  verbatim: true
  values:
    DISPFlagVirtual: {code: 1, releases: 8-}
    DISPFlagPureVirtual: {code: 2, releases: 8-}
    DISPFlagLocalToUnit: {code: 4, releases: 8-}
    DISPFlagDefinition: {code: 8, releases: 8-}
    DISPFlagOptimized: {code: 16, releases: 8-}
    DISPFlagPure: {code: 32, releases: 9-, before: drop}
    DISPFlagElemental: {code: 64, releases: 9-, before: drop}
    DISPFlagRecursive: {code: 128, releases: 9-, before: drop}
    DISPFlagMainSubprogram: {code: 0x100, releases: 9-, before: drop}
    DISPFlagDeleted: {code: 0x200, releases: 10-, before: drop}
    DISPFlagObjCDirect: {code: 0x800, releases: 10-, before: drop}

- enum: ChecksumKind
  what: a checksum kind
  spelt: word
  verbatim: true
  values:
    CSK_None: {code: 0, releases: -6}
    CSK_MD5: 1
    CSK_SHA1: 2
    CSK_SHA256: {code: 3, releases: "-6,11-"}

- enum: EmissionKind
  what: an emission kind
  spelt: word
  values:
    NoDebug: 0
    FullDebug: 1
    LineTablesOnly: 2
    DebugDirectivesOnly: {code: 3, releases: 8-, before: LineTablesOnly}

- enum: NameTableKind
  what: a name table kind
  spelt: word
  prefix: NameTable
  values:
    Default: {code: 0, releases: 8-}
    GNU: {code: 1, releases: 8-}
    None: {code: 2, releases: 8-}
    Apple: {code: 3, releases: 17-, before: Default}

- enum: FixedPointKind
  what: a fixed-point kind
  spelt: word
  prefix: FixedPoint
  values:
    Binary: {code: 0, releases: 21-}
    Decimal: {code: 1, releases: 21-}
    Rational: {code: 2, releases: 21-}

- enum: Dialect
  what: a language dialect
  spelt: word
  verbatim: true
  values:
    DW_LLVM_LANG_DIALECT_simt: {code: 1, releases: 23-}
    DW_LLVM_LANG_DIALECT_tile: {code: 2, releases: 23-}
