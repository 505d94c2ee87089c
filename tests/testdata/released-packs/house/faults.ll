target triple = "x86_64-pc-windows"

$one = comdat largest
@one = weak global i32 0, comdat
@secret = private global { i32, i8 } { i32 1, i8 undef }

declare void @house_keep(i8 addrspace(1)*, i32)
declare fastcc void @house_log(i8*)
declare void @exit(i32)
declare void @llvm.trap()
declare void @bare(i32 inreg) naked "frame-pointer"="none"

define void @house_own(i8 addrspace(1)* %handle, i32* %p, float %x) {
  call void @house_keep(i8 addrspace(1)* %handle, i32 1), !note !0
  call fastcc void @house_log(i8* null) ["tag"()]
  %loaded = load atomic i32, i32* %p seq_cst, align 4
  %sum = add nsw i32 %loaded, 1
  %narrow = fptrunc float %x to half
  store { i32, i8 } zeroinitializer, { i32, i8 }* @secret
  call void @bare(i32 inreg 1)
  call void @llvm.trap()
  call void @exit(i32 3)
  br label %end
end:
  unreachable
}

!kept = !{!1, !2}
!0 = !{!"fine", i32 1}
!1 = !DIBasicType(name: "int", encoding: DW_ATE_unsigned)
!2 = !DIFile(filename: "a", directory: "b")
