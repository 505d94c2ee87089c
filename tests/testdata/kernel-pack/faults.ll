%page = type { i64 }
@again = alias void (), ptr @a
declare void @put()
declare void @get()

define void @a() section ".irq" {
  %bytes = alloca [4 x i8]
  %words = alloca [2 x i32]
  call void @b(ptr null)
  call void @b(ptr null)
  call void @h(i8 0)
  ret void
}

define void @b(ptr %f) {
  %unseen = alloca [4 x i8]
  call void @again()
  call void %f()
  call void asm "", ""()
  call void @llvm.donothing()
  ret void
}

define void @h(i8 %x) section ".hidden" {
  call {i32, i1} @put({ptr, i64} poison, <4 x float> poison, %page poison, <{[2 x i8], <vscale x 1 x i1>}> poison)
  call void @put({ptr, i32} poison, <4 x float> poison, %page poison, i8 0)
  call void @put({ptr, i64} poison, <2 x float> poison, %page poison, i8 0)
  call void @put({ptr, i64} poison, <4 x float> poison, {i64} poison, i8 0)
  call void @put({ptr, i64} poison, <4 x float> poison, %page poison, {[2 x i8], <vscale x 1 x i1>} poison)
  call {i32} @get()
  ret void
}
