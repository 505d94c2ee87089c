; Written by the llvm-as of LLVM 14.
!named = !{!0}
!0 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, annotations: !{!{!"btf_type_tag", !"user"}})

; 14-18: annotations: !1)
; 19-23 lacks: annotations
