; ModuleID = 'queue.cpp'
source_filename = "queue.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Event = type { i8, double, [2 x i64] }
%class.Heap = type <{ [16 x %struct.Event], i32, [4 x i8] }>
%struct.Logger = type { %struct.Handler }
%struct.Handler = type { ptr }

$_ZN7HandlerD2Ev = comdat any

$_ZN6LoggerD0Ev = comdat any

$_ZN6Logger6handleERK5Event = comdat any

$_ZTW4load = comdat any

$_ZTV6Logger = comdat any

$_ZTI6Logger = comdat any

$_ZTS6Logger = comdat any

$_ZTI7Handler = comdat any

$_ZTS7Handler = comdat any

@load = dso_local thread_local global float 2.500000e-01, align 4, !dbg !0
@_ZTIi = external constant ptr
@_ZTV6Logger = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTI6Logger, ptr @_ZN7HandlerD2Ev, ptr @_ZN6LoggerD0Ev, ptr @_ZN6Logger6handleERK5Event] }, comdat, align 8, !dbg !47
@_ZTI6Logger = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS6Logger, ptr @_ZTI7Handler }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS6Logger = linkonce_odr dso_local constant [8 x i8] c"6Logger\00", comdat, align 1
@_ZTI7Handler = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS7Handler }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS7Handler = linkonce_odr dso_local constant [9 x i8] c"7Handler\00", comdat, align 1
@.str = private unnamed_addr constant [13 x i8] c"timer at %f\0A\00", align 1, !dbg !77
@_ZL7handled = internal global i32 0, align 4, !dbg !84

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z5drainR4HeapI5EventLi16EER7Handler(ptr noundef nonnull align 8 captures(none) dereferenceable(516) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !99 {
    #dbg_declare(ptr poison, !112, !DIExpression(DW_OP_LLVM_fragment, 128, 128), !118)
  %3 = alloca %struct.Event, align 8, !DIAssignID !121
    #dbg_assign(i1 poison, !108, !DIExpression(), !121, ptr %3, !DIExpression(), !122)
    #dbg_value(ptr %0, !105, !DIExpression(), !123)
    #dbg_value(ptr %1, !106, !DIExpression(), !123)
    #dbg_value(i32 0, !107, !DIExpression(), !123)
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 512
    #dbg_value(ptr %0, !124, !DIExpression(), !128)
  %5 = load i32, ptr %4, align 8, !dbg !130, !tbaa !131
  %6 = icmp eq i32 %5, 0, !dbg !133
  br i1 %6, label %76, label %7, !dbg !134

7:                                                ; preds = %2
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 16
  br label %10, !dbg !134

10:                                               ; preds = %7, %71
  %11 = phi i32 [ %5, %7 ], [ %73, %71 ]
  %12 = phi i32 [ 0, %7 ], [ %72, %71 ]
    #dbg_value(i32 %12, !107, !DIExpression(), !123)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12, !dbg !135
    #dbg_value(ptr %0, !136, !DIExpression(), !142)
    #dbg_declare(ptr %3, !139, !DIExpression(), !144)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %3, ptr noundef nonnull align 8 dereferenceable(516) %0, i64 32, i1 false), !dbg !145, !tbaa.struct !146, !DIAssignID !152
    #dbg_assign(i1 poison, !108, !DIExpression(), !152, ptr %3, !DIExpression(), !122)
    #dbg_value(i32 1, !140, !DIExpression(), !153)
  %13 = icmp sgt i32 %11, 1, !dbg !154
  br i1 %13, label %14, label %22, !dbg !156

14:                                               ; preds = %10, %14
  %15 = phi i64 [ %18, %14 ], [ 1, %10 ]
    #dbg_value(i64 %15, !140, !DIExpression(), !153)
  %16 = getelementptr inbounds nuw %struct.Event, ptr %0, i64 %15, !dbg !157
  %17 = getelementptr i8, ptr %16, i64 -32, !dbg !158
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %17, ptr noundef nonnull align 8 dereferenceable(32) %16, i64 32, i1 false), !dbg !159, !tbaa.struct !146, !noalias !160
  %18 = add nuw nsw i64 %15, 1, !dbg !163
    #dbg_value(i64 %18, !140, !DIExpression(), !153)
  %19 = load i32, ptr %4, align 8, !dbg !164, !tbaa !131, !noalias !160
  %20 = sext i32 %19 to i64, !dbg !165
  %21 = icmp slt i64 %18, %20, !dbg !165
  br i1 %21, label %14, label %22, !dbg !166, !llvm.loop !167

22:                                               ; preds = %14, %10
  %23 = phi i32 [ %11, %10 ], [ %19, %14 ], !dbg !164
  %24 = add nsw i32 %23, -1, !dbg !171
  store i32 %24, ptr %4, align 8, !dbg !172, !tbaa !131, !noalias !160
  %25 = load ptr, ptr %1, align 8, !dbg !173, !tbaa !174
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 16, !dbg !173
  %27 = load ptr, ptr %26, align 8, !dbg !173
  %28 = invoke noundef i32 %27(ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(32) %3)
          to label %29 unwind label %62, !dbg !173

29:                                               ; preds = %22
  %30 = icmp slt i32 %28, 0, !dbg !176
  br i1 %30, label %31, label %75, !dbg !177

31:                                               ; preds = %29
  %32 = load i64, ptr %3, align 8, !dbg !178
  %33 = load double, ptr %8, align 8, !dbg !178, !tbaa !149
    #dbg_value(i64 %32, !112, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !179)
    #dbg_value(double %33, !112, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !179)
    #dbg_value(ptr %0, !115, !DIExpression(), !179)
  %34 = load i32, ptr %4, align 8, !dbg !180, !tbaa !131
  %35 = icmp eq i32 %34, 16, !dbg !182
  br i1 %35, label %36, label %40, !dbg !183

36:                                               ; preds = %31
  %37 = call ptr @__cxa_allocate_exception(i64 4) #12, !dbg !184
  %38 = load i32, ptr %4, align 8, !dbg !185, !tbaa !131
  store i32 %38, ptr %37, align 16, !dbg !184, !tbaa !95
  invoke void @__cxa_throw(ptr nonnull %37, ptr nonnull @_ZTIi, ptr null) #13
          to label %39 unwind label %62, !dbg !184

39:                                               ; preds = %36
  unreachable, !dbg !184

40:                                               ; preds = %31
  %41 = add nsw i32 %34, 1, !dbg !186
  store i32 %41, ptr %4, align 8, !dbg !187, !tbaa !131
    #dbg_value(i32 %34, !117, !DIExpression(), !179)
  %42 = icmp sgt i32 %34, 0, !dbg !188
  br i1 %42, label %43, label %56, !dbg !191

43:                                               ; preds = %40, %52
  %44 = phi i32 [ %46, %52 ], [ %34, %40 ]
    #dbg_value(i32 %44, !117, !DIExpression(), !179)
  %45 = add nsw i32 %44, -1, !dbg !192
  %46 = lshr i32 %45, 1, !dbg !193
  %47 = zext nneg i32 %46 to i64, !dbg !194
  %48 = getelementptr inbounds nuw %struct.Event, ptr %0, i64 %47, !dbg !194
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 8, !dbg !195
  %50 = load double, ptr %49, align 8, !dbg !195, !tbaa !196
  %51 = fcmp ogt double %50, %33, !dbg !198
  br i1 %51, label %52, label %56, !dbg !199

52:                                               ; preds = %43
  %53 = zext nneg i32 %44 to i64, !dbg !200
  %54 = getelementptr inbounds nuw %struct.Event, ptr %0, i64 %53, !dbg !200
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %54, ptr noundef nonnull align 8 dereferenceable(32) %48, i64 32, i1 false), !dbg !201, !tbaa.struct !146
    #dbg_value(i32 %46, !117, !DIExpression(), !179)
  %55 = icmp eq i32 %46, 0, !dbg !202
  br i1 %55, label %56, label %43, !dbg !203, !llvm.loop !204

56:                                               ; preds = %43, %52, %40
  %57 = phi i32 [ %34, %40 ], [ %44, %43 ], [ 0, %52 ], !dbg !179
  %58 = sext i32 %57 to i64, !dbg !207
  %59 = getelementptr inbounds %struct.Event, ptr %0, i64 %58, !dbg !207
  store i64 %32, ptr %59, align 8, !dbg !208
  %60 = getelementptr inbounds nuw i8, ptr %59, i64 8, !dbg !208
  store double %33, ptr %60, align 8, !dbg !208, !tbaa !149
  %61 = getelementptr inbounds nuw i8, ptr %59, i64 16, !dbg !208
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %61, ptr noundef nonnull align 8 dereferenceable(16) %9, i64 16, i1 false), !dbg !208
  br label %75, !dbg !209

62:                                               ; preds = %36, %22
  %63 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTIi, !dbg !210
  %64 = extractvalue { ptr, i32 } %63, 1, !dbg !210
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12, !dbg !211
  %65 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTIi) #12, !dbg !212
  %66 = icmp eq i32 %64, %65, !dbg !212
  br i1 %66, label %67, label %78, !dbg !212

67:                                               ; preds = %62
  %68 = extractvalue { ptr, i32 } %63, 0, !dbg !210
  %69 = call ptr @__cxa_begin_catch(ptr %68) #12, !dbg !212
    #dbg_value(i32 poison, !111, !DIExpression(), !213)
  %70 = add nsw i32 %12, 1, !dbg !214
    #dbg_value(i32 %70, !107, !DIExpression(), !123)
  call void @__cxa_end_catch() #12, !dbg !216
  br label %71, !dbg !216

71:                                               ; preds = %67, %75
  %72 = phi i32 [ %12, %75 ], [ %70, %67 ], !dbg !123
    #dbg_value(i32 %72, !107, !DIExpression(), !123)
    #dbg_value(ptr %0, !124, !DIExpression(), !128)
  %73 = load i32, ptr %4, align 8, !dbg !130, !tbaa !131
  %74 = icmp eq i32 %73, 0, !dbg !217
  br i1 %74, label %76, label %10, !dbg !218, !llvm.loop !219

75:                                               ; preds = %56, %29
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12, !dbg !211
  br label %71, !dbg !212

76:                                               ; preds = %71, %2
  %77 = phi i32 [ 0, %2 ], [ %72, %71 ], !dbg !222
  ret i32 %77, !dbg !223

78:                                               ; preds = %62
  resume { ptr, i32 } %63, !dbg !224
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #3

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readnone captures(none) %1) local_unnamed_addr #4 personality ptr @__gxx_personality_v0 !dbg !225 {
  %3 = alloca %class.Heap, align 8, !DIAssignID !235
    #dbg_assign(i1 poison, !233, !DIExpression(), !235, ptr %3, !DIExpression(), !236)
  %4 = alloca %struct.Logger, align 8, !DIAssignID !237
    #dbg_assign(i1 poison, !234, !DIExpression(), !237, ptr %4, !DIExpression(), !236)
    #dbg_value(i32 %0, !231, !DIExpression(), !236)
    #dbg_value(ptr %1, !232, !DIExpression(), !236)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12, !dbg !238
    #dbg_value(ptr %3, !239, !DIExpression(), !245)
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 512, !dbg !247
    #dbg_assign(i32 0, !233, !DIExpression(DW_OP_LLVM_fragment, 4096, 32), !248, ptr %5, !DIExpression(), !236)
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12, !dbg !249
    #dbg_value(ptr %4, !250, !DIExpression(), !257)
  store ptr getelementptr inbounds nuw inrange(-16, 24) (i8, ptr @_ZTV6Logger, i64 16), ptr %4, align 8, !dbg !259, !tbaa !174, !DIAssignID !260
    #dbg_assign(ptr getelementptr inbounds nuw inrange(-16, 24) (i8, ptr @_ZTV6Logger, i64 16), !234, !DIExpression(), !260, ptr %4, !DIExpression(), !236)
  %6 = srem i32 %0, 3, !dbg !261
  %7 = trunc nsw i32 %6 to i8, !dbg !262
  %8 = sitofp i32 %0 to double, !dbg !263
  %9 = fdiv double 1.000000e+00, %8, !dbg !264
  %10 = sext i32 %0 to i64, !dbg !265
    #dbg_value(i8 %7, !112, !DIExpression(DW_OP_LLVM_fragment, 0, 8), !266)
    #dbg_value(double %9, !112, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !266)
    #dbg_value(i64 %10, !112, !DIExpression(DW_OP_LLVM_fragment, 128, 64), !266)
    #dbg_value(i64 7, !112, !DIExpression(DW_OP_LLVM_fragment, 192, 64), !266)
    #dbg_value(ptr %3, !115, !DIExpression(), !266)
  store i32 1, ptr %5, align 8, !dbg !268, !tbaa !131, !DIAssignID !269
    #dbg_assign(i32 1, !233, !DIExpression(DW_OP_LLVM_fragment, 4096, 32), !269, ptr %5, !DIExpression(), !236)
    #dbg_value(i32 0, !117, !DIExpression(), !266)
  store i8 %7, ptr %3, align 8, !dbg !270, !tbaa !147
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 8, !dbg !270
  store double %9, ptr %11, align 8, !dbg !270, !tbaa !149
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 16, !dbg !270
  store i64 %10, ptr %12, align 8, !dbg !270
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 24, !dbg !270
  store i64 7, ptr %13, align 8, !dbg !270, !tbaa !151
  %14 = call noundef i32 @_Z5drainR4HeapI5EventLi16EER7Handler(ptr noundef nonnull align 8 dereferenceable(516) %3, ptr noundef nonnull align 8 dereferenceable(8) %4), !dbg !271
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12, !dbg !272
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12, !dbg !272
  ret i32 %14, !dbg !273
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN7HandlerD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #5 comdat align 2 !dbg !274 {
    #dbg_value(ptr %0, !276, !DIExpression(), !278)
  ret void, !dbg !279
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN6LoggerD0Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #6 comdat align 2 !dbg !280 {
    #dbg_value(ptr %0, !283, !DIExpression(), !284)
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i64 noundef 8) #14, !dbg !285
  ret void, !dbg !286
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZN6Logger6handleERK5Event(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(32) %1) unnamed_addr #0 comdat align 2 !dbg !287 {
    #dbg_value(ptr %0, !289, !DIExpression(), !291)
    #dbg_value(ptr %1, !290, !DIExpression(), !291)
  %3 = load i8, ptr %1, align 8, !dbg !292, !tbaa !293
  switch i8 %3, label %14 [
    i8 0, label %4
    i8 1, label %8
    i8 2, label %12
  ], !dbg !294

4:                                                ; preds = %2
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 8, !dbg !295
  %6 = load double, ptr %5, align 8, !dbg !295, !tbaa !196
  %7 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %6), !dbg !297
  br label %20, !dbg !298

8:                                                ; preds = %2
  %9 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @load), !dbg !299
  %10 = load float, ptr %9, align 4, !dbg !300, !tbaa !301
  %11 = fmul float %10, 1.500000e+00, !dbg !303
  store float %11, ptr %9, align 4, !dbg !304, !tbaa !301
  br label %14, !dbg !305

12:                                               ; preds = %2
  %13 = atomicrmw add ptr @_ZL7handled, i32 1 monotonic, align 4, !dbg !306
  br label %14, !dbg !307

14:                                               ; preds = %2, %12, %8
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 16, !dbg !308
  %16 = load i64, ptr %15, align 8, !dbg !309, !tbaa !310
  %17 = icmp slt i64 %16, 0, !dbg !312
  %18 = load i32, ptr @_ZL7handled, align 4, !dbg !313
  %19 = select i1 %17, i32 -1, i32 %18, !dbg !313
  br label %20, !dbg !314

20:                                               ; preds = %14, %4
  %21 = phi i32 [ %19, %14 ], [ %7, %4 ], !dbg !291
  ret i32 %21, !dbg !315
}

; Function Attrs: nobuiltin nounwind
declare !dbg !316 void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #7

; Function Attrs: nofree nounwind
declare !dbg !320 noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #8

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #9

declare ptr @__cxa_allocate_exception(i64) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #10

; Function Attrs: uwtable
define weak_odr hidden noundef ptr @_ZTW4load() local_unnamed_addr #11 comdat {
  %1 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @load)
  ret ptr %1
}

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nofree nosync nounwind memory(none) }
attributes #4 = { mustprogress norecurse uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { cold noreturn }
attributes #11 = { uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #12 = { nounwind }
attributes #13 = { noreturn }
attributes #14 = { builtin nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!87, !88, !89, !90, !91, !92, !93}
!llvm.ident = !{!94}
!llvm.errno.tbaa = !{!95}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "load", scope: !2, file: !3, line: 40, type: !86, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, producer: "clang version 22.1.0", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !11, globals: !46, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "queue.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "2da679e6ab62250d62f9af3f302b0abc")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Kind", file: !3, line: 6, baseType: !6, size: 8, flags: DIFlagEnumClass, elements: !7, identifier: "_ZTS4Kind")
!6 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!7 = !{!8, !9, !10}
!8 = !DIEnumerator(name: "Timer", value: 0, isUnsigned: true)
!9 = !DIEnumerator(name: "Read", value: 1, isUnsigned: true)
!10 = !DIEnumerator(name: "Write", value: 2, isUnsigned: true)
!11 = !{!5, !12}
!12 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Heap<Event, 16>", file: !3, line: 19, size: 4160, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !13, templateParams: !43, identifier: "_ZTS4HeapI5EventLi16EE")
!13 = !{!14, !28, !30, !36, !40}
!14 = !DIDerivedType(tag: DW_TAG_member, name: "items", scope: !12, file: !3, line: 20, baseType: !15, size: 4096)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, size: 4096, elements: !26)
!16 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Event", file: !3, line: 8, size: 256, flags: DIFlagTypePassByValue, elements: !17, identifier: "_ZTS5Event")
!17 = !{!18, !19, !21}
!18 = !DIDerivedType(tag: DW_TAG_member, name: "kind", scope: !16, file: !3, line: 9, baseType: !5, size: 8)
!19 = !DIDerivedType(tag: DW_TAG_member, name: "due", scope: !16, file: !3, line: 10, baseType: !20, size: 64, offset: 64)
!20 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!21 = !DIDerivedType(tag: DW_TAG_member, name: "payload", scope: !16, file: !3, line: 11, baseType: !22, size: 128, offset: 128)
!22 = !DICompositeType(tag: DW_TAG_array_type, baseType: !23, size: 128, elements: !24)
!23 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!24 = !{!25}
!25 = !DISubrange(count: 2)
!26 = !{!27}
!27 = !DISubrange(count: 16)
!28 = !DIDerivedType(tag: DW_TAG_member, name: "count", scope: !12, file: !3, line: 21, baseType: !29, size: 32, offset: 4096)
!29 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!30 = !DISubprogram(name: "empty", linkageName: "_ZNK4HeapI5EventLi16EE5emptyEv", scope: !12, file: !3, line: 24, type: !31, scopeLine: 24, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!31 = !DISubroutineType(types: !32)
!32 = !{!33, !34}
!33 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!34 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !35, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!35 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!36 = !DISubprogram(name: "push", linkageName: "_ZN4HeapI5EventLi16EE4pushES0_", scope: !12, file: !3, line: 25, type: !37, scopeLine: 25, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!37 = !DISubroutineType(types: !38)
!38 = !{null, !39, !16}
!39 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!40 = !DISubprogram(name: "pop", linkageName: "_ZN4HeapI5EventLi16EE3popEv", scope: !12, file: !3, line: 31, type: !41, scopeLine: 31, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!41 = !DISubroutineType(types: !42)
!42 = !{!16, !39}
!43 = !{!44, !45}
!44 = !DITemplateTypeParameter(name: "T", type: !16)
!45 = !DITemplateValueParameter(name: "N", type: !29, value: i32 16)
!46 = !{!0, !47, !74, !77, !84}
!47 = !DIGlobalVariableExpression(var: !48, expr: !DIExpression())
!48 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV6Logger", scope: !2, file: !3, type: !49, isLocal: false, isDefinition: true, declaration: !50, align: 64)
!49 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!50 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !51, file: !3, baseType: !49, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!51 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Logger", file: !3, line: 42, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !52, vtableHolder: !54, identifier: "_ZTS6Logger")
!52 = !{!53, !70}
!53 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !51, baseType: !54, extraData: i32 0)
!54 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Handler", file: !3, line: 14, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !55, vtableHolder: !54, identifier: "_ZTS7Handler")
!55 = !{!56, !61, !65}
!56 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Handler", scope: !3, file: !3, baseType: !57, size: 64, flags: DIFlagArtificial)
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !58, size: 64)
!58 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !59, size: 64)
!59 = !DISubroutineType(types: !60)
!60 = !{!29}
!61 = !DISubprogram(name: "~Handler", linkageName: "_ZN7HandlerD4Ev", scope: !54, file: !3, line: 15, type: !62, scopeLine: 15, containingType: !54, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!62 = !DISubroutineType(types: !63)
!63 = !{null, !64}
!64 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !54, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!65 = !DISubprogram(name: "handle", linkageName: "_ZN7Handler6handleERK5Event", scope: !54, file: !3, line: 16, type: !66, scopeLine: 16, containingType: !54, virtualIndex: 2, flags: DIFlagPrototyped, spFlags: DISPFlagPureVirtual | DISPFlagOptimized)
!66 = !DISubroutineType(types: !67)
!67 = !{!29, !64, !68}
!68 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !69, size: 64)
!69 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !16)
!70 = !DISubprogram(name: "handle", linkageName: "_ZN6Logger6handleERK5Event", scope: !51, file: !3, line: 43, type: !71, scopeLine: 43, containingType: !51, virtualIndex: 2, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!71 = !DISubroutineType(types: !72)
!72 = !{!29, !73, !68}
!73 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !51, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!74 = !DIGlobalVariableExpression(var: !75, expr: !DIExpression())
!75 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV7Handler", scope: !2, file: !3, type: !49, isLocal: false, isDefinition: true, declaration: !76, align: 64)
!76 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !54, file: !3, baseType: !49, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!77 = !DIGlobalVariableExpression(var: !78, expr: !DIExpression())
!78 = distinct !DIGlobalVariable(scope: null, file: !3, line: 45, type: !79, isLocal: true, isDefinition: true)
!79 = !DICompositeType(tag: DW_TAG_array_type, baseType: !80, size: 104, elements: !82)
!80 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !81)
!81 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!82 = !{!83}
!83 = !DISubrange(count: 13)
!84 = !DIGlobalVariableExpression(var: !85, expr: !DIExpression())
!85 = distinct !DIGlobalVariable(name: "handled", linkageName: "_ZL7handled", scope: !2, file: !3, line: 39, type: !29, isLocal: true, isDefinition: true)
!86 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!87 = !{i32 7, !"Dwarf Version", i32 5}
!88 = !{i32 2, !"Debug Info Version", i32 3}
!89 = !{i32 1, !"wchar_size", i32 4}
!90 = !{i32 8, !"PIC Level", i32 2}
!91 = !{i32 7, !"PIE Level", i32 2}
!92 = !{i32 7, !"uwtable", i32 2}
!93 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!94 = !{!"clang version 22.1.0"}
!95 = !{!96, !96, i64 0}
!96 = !{!"int", !97, i64 0}
!97 = !{!"omnipotent char", !98, i64 0}
!98 = !{!"Simple C++ TBAA"}
!99 = distinct !DISubprogram(name: "drain", linkageName: "_Z5drainR4HeapI5EventLi16EER7Handler", scope: !3, file: !3, line: 53, type: !100, scopeLine: 53, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !104, keyInstructions: true)
!100 = !DISubroutineType(types: !101)
!101 = !{!29, !102, !103}
!102 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !12, size: 64)
!103 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !54, size: 64)
!104 = !{!105, !106, !107, !108, !111}
!105 = !DILocalVariable(name: "heap", arg: 1, scope: !99, file: !3, line: 53, type: !102)
!106 = !DILocalVariable(name: "handler", arg: 2, scope: !99, file: !3, line: 53, type: !103)
!107 = !DILocalVariable(name: "failures", scope: !99, file: !3, line: 54, type: !29)
!108 = !DILocalVariable(name: "event", scope: !109, file: !3, line: 57, type: !16)
!109 = distinct !DILexicalBlock(scope: !110, file: !3, line: 56, column: 9)
!110 = distinct !DILexicalBlock(scope: !99, file: !3, line: 55, column: 25)
!111 = !DILocalVariable(scope: !110, file: !3, line: 59, type: !29)
!112 = !DILocalVariable(name: "item", arg: 2, scope: !113, file: !3, line: 25, type: !16)
!113 = distinct !DISubprogram(name: "push", linkageName: "_ZN4HeapI5EventLi16EE4pushES0_", scope: !12, file: !3, line: 25, type: !37, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !36, retainedNodes: !114, keyInstructions: true)
!114 = !{!115, !112, !117}
!115 = !DILocalVariable(name: "this", arg: 1, scope: !113, type: !116, flags: DIFlagArtificial | DIFlagObjectPointer)
!116 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!117 = !DILocalVariable(name: "i", scope: !113, file: !3, line: 27, type: !29)
!118 = !DILocation(line: 25, column: 15, scope: !113, inlinedAt: !119)
!119 = distinct !DILocation(line: 58, column: 43, scope: !120)
!120 = distinct !DILexicalBlock(scope: !109, file: !3, line: 58, column: 11)
!121 = distinct !DIAssignID()
!122 = !DILocation(line: 0, scope: !109)
!123 = !DILocation(line: 0, scope: !99)
!124 = !DILocalVariable(name: "this", arg: 1, scope: !125, type: !127, flags: DIFlagArtificial | DIFlagObjectPointer)
!125 = distinct !DISubprogram(name: "empty", linkageName: "_ZNK4HeapI5EventLi16EE5emptyEv", scope: !12, file: !3, line: 24, type: !31, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !30, retainedNodes: !126, keyInstructions: true)
!126 = !{!124}
!127 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !35, size: 64)
!128 = !DILocation(line: 0, scope: !125, inlinedAt: !129)
!129 = distinct !DILocation(line: 55, column: 16, scope: !99)
!130 = !DILocation(line: 24, column: 31, scope: !125, inlinedAt: !129)
!131 = !{!132, !96, i64 512}
!132 = !{!"_ZTS4HeapI5EventLi16EE", !97, i64 0, !96, i64 512}
!133 = !DILocation(line: 24, column: 37, scope: !125, inlinedAt: !129, atomGroup: 14, atomRank: 2)
!134 = !DILocation(line: 55, column: 3, scope: !99, atomGroup: 15, atomRank: 1)
!135 = !DILocation(line: 57, column: 7, scope: !109)
!136 = !DILocalVariable(name: "this", arg: 1, scope: !137, type: !116, flags: DIFlagArtificial | DIFlagObjectPointer)
!137 = distinct !DISubprogram(name: "pop", linkageName: "_ZN4HeapI5EventLi16EE3popEv", scope: !12, file: !3, line: 31, type: !41, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !40, retainedNodes: !138, keyInstructions: true)
!138 = !{!136, !139, !140}
!139 = !DILocalVariable(name: "top", scope: !137, file: !3, line: 32, type: !16)
!140 = !DILocalVariable(name: "i", scope: !141, file: !3, line: 33, type: !29)
!141 = distinct !DILexicalBlock(scope: !137, file: !3, line: 33, column: 5)
!142 = !DILocation(line: 0, scope: !137, inlinedAt: !143)
!143 = distinct !DILocation(line: 57, column: 26, scope: !109)
!144 = !DILocation(line: 32, column: 7, scope: !137, inlinedAt: !143)
!145 = !DILocation(line: 32, column: 13, scope: !137, inlinedAt: !143, atomGroup: 1, atomRank: 1)
!146 = !{i64 0, i64 1, !147, i64 8, i64 8, !149, i64 16, i64 16, !151}
!147 = !{!148, !148, i64 0}
!148 = !{!"_ZTS4Kind", !97, i64 0}
!149 = !{!150, !150, i64 0}
!150 = !{!"double", !97, i64 0}
!151 = !{!97, !97, i64 0}
!152 = distinct !DIAssignID()
!153 = !DILocation(line: 0, scope: !141, inlinedAt: !143)
!154 = !DILocation(line: 33, column: 23, scope: !155, inlinedAt: !143, atomGroup: 11, atomRank: 1)
!155 = distinct !DILexicalBlock(scope: !141, file: !3, line: 33, column: 5)
!156 = !DILocation(line: 33, column: 5, scope: !141, inlinedAt: !143, atomGroup: 12, atomRank: 1)
!157 = !DILocation(line: 33, column: 52, scope: !155, inlinedAt: !143)
!158 = !DILocation(line: 33, column: 37, scope: !155, inlinedAt: !143)
!159 = !DILocation(line: 33, column: 50, scope: !155, inlinedAt: !143, atomGroup: 5, atomRank: 1)
!160 = !{!161}
!161 = distinct !{!161, !162, !"_ZN4HeapI5EventLi16EE3popEv: argument 0"}
!162 = distinct !{!162, !"_ZN4HeapI5EventLi16EE3popEv"}
!163 = !DILocation(line: 33, column: 33, scope: !155, inlinedAt: !143, atomGroup: 6, atomRank: 2)
!164 = !DILocation(line: 33, column: 25, scope: !155, inlinedAt: !143)
!165 = !DILocation(line: 33, column: 23, scope: !155, inlinedAt: !143, atomGroup: 3, atomRank: 1)
!166 = !DILocation(line: 33, column: 5, scope: !141, inlinedAt: !143, atomGroup: 4, atomRank: 1)
!167 = distinct !{!167, !168, !169, !170}
!168 = !DILocation(line: 33, column: 5, scope: !141, inlinedAt: !143)
!169 = !DILocation(line: 33, column: 59, scope: !141, inlinedAt: !143)
!170 = !{!"llvm.loop.mustprogress"}
!171 = !DILocation(line: 34, column: 10, scope: !137, inlinedAt: !143, atomGroup: 8, atomRank: 2)
!172 = !DILocation(line: 34, column: 10, scope: !137, inlinedAt: !143, atomGroup: 8, atomRank: 1)
!173 = !DILocation(line: 58, column: 19, scope: !120)
!174 = !{!175, !175, i64 0}
!175 = !{!"vtable pointer", !98, i64 0}
!176 = !DILocation(line: 58, column: 33, scope: !120, atomGroup: 4, atomRank: 2)
!177 = !DILocation(line: 58, column: 33, scope: !120, atomGroup: 4, atomRank: 1)
!178 = !DILocation(line: 58, column: 48, scope: !120)
!179 = !DILocation(line: 0, scope: !113, inlinedAt: !119)
!180 = !DILocation(line: 26, column: 9, scope: !181, inlinedAt: !119)
!181 = distinct !DILexicalBlock(scope: !113, file: !3, line: 26, column: 9)
!182 = !DILocation(line: 26, column: 15, scope: !181, inlinedAt: !119, atomGroup: 1, atomRank: 2)
!183 = !DILocation(line: 26, column: 15, scope: !181, inlinedAt: !119, atomGroup: 1, atomRank: 1)
!184 = !DILocation(line: 26, column: 21, scope: !181, inlinedAt: !119)
!185 = !DILocation(line: 26, column: 27, scope: !181, inlinedAt: !119)
!186 = !DILocation(line: 27, column: 18, scope: !113, inlinedAt: !119, atomGroup: 3, atomRank: 2)
!187 = !DILocation(line: 27, column: 18, scope: !113, inlinedAt: !119, atomGroup: 3, atomRank: 1)
!188 = !DILocation(line: 28, column: 14, scope: !189, inlinedAt: !119, atomGroup: 13, atomRank: 2)
!189 = distinct !DILexicalBlock(scope: !190, file: !3, line: 28, column: 5)
!190 = distinct !DILexicalBlock(scope: !113, file: !3, line: 28, column: 5)
!191 = !DILocation(line: 28, column: 18, scope: !189, inlinedAt: !119, atomGroup: 13, atomRank: 1)
!192 = !DILocation(line: 28, column: 30, scope: !189, inlinedAt: !119)
!193 = !DILocation(line: 28, column: 35, scope: !189, inlinedAt: !119)
!194 = !DILocation(line: 28, column: 21, scope: !189, inlinedAt: !119)
!195 = !DILocation(line: 28, column: 40, scope: !189, inlinedAt: !119)
!196 = !{!197, !150, i64 8}
!197 = !{!"_ZTS5Event", !148, i64 0, !150, i64 8, !97, i64 16}
!198 = !DILocation(line: 28, column: 44, scope: !189, inlinedAt: !119)
!199 = !DILocation(line: 28, column: 5, scope: !190, inlinedAt: !119, atomGroup: 5, atomRank: 1)
!200 = !DILocation(line: 28, column: 73, scope: !189, inlinedAt: !119)
!201 = !DILocation(line: 28, column: 82, scope: !189, inlinedAt: !119, atomGroup: 6, atomRank: 1)
!202 = !DILocation(line: 28, column: 14, scope: !189, inlinedAt: !119, atomGroup: 4, atomRank: 2)
!203 = !DILocation(line: 28, column: 18, scope: !189, inlinedAt: !119, atomGroup: 4, atomRank: 1)
!204 = distinct !{!204, !205, !206, !170}
!205 = !DILocation(line: 28, column: 5, scope: !190, inlinedAt: !119)
!206 = !DILocation(line: 28, column: 101, scope: !190, inlinedAt: !119)
!207 = !DILocation(line: 29, column: 5, scope: !113, inlinedAt: !119)
!208 = !DILocation(line: 29, column: 14, scope: !113, inlinedAt: !119, atomGroup: 9, atomRank: 1)
!209 = !DILocation(line: 30, column: 3, scope: !113, inlinedAt: !119, atomGroup: 10, atomRank: 1)
!210 = !DILocation(line: 64, column: 1, scope: !109)
!211 = !DILocation(line: 59, column: 5, scope: !110)
!212 = !DILocation(line: 59, column: 5, scope: !109)
!213 = !DILocation(line: 0, scope: !110)
!214 = !DILocation(line: 60, column: 15, scope: !215, atomGroup: 6, atomRank: 2)
!215 = distinct !DILexicalBlock(scope: !110, file: !3, line: 59, column: 19)
!216 = !DILocation(line: 61, column: 5, scope: !215)
!217 = !DILocation(line: 24, column: 37, scope: !125, inlinedAt: !129, atomGroup: 1, atomRank: 2)
!218 = !DILocation(line: 55, column: 3, scope: !99, atomGroup: 3, atomRank: 1)
!219 = distinct !{!219, !220, !221, !170}
!220 = !DILocation(line: 55, column: 3, scope: !99)
!221 = !DILocation(line: 62, column: 3, scope: !99)
!222 = !DILocation(line: 54, column: 7, scope: !99, atomGroup: 1, atomRank: 1)
!223 = !DILocation(line: 63, column: 3, scope: !99, atomGroup: 8, atomRank: 1)
!224 = !DILocation(line: 64, column: 1, scope: !99)
!225 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 66, type: !226, scopeLine: 66, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !230, keyInstructions: true)
!226 = !DISubroutineType(types: !227)
!227 = !{!29, !29, !228}
!228 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !229, size: 64)
!229 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !81, size: 64)
!230 = !{!231, !232, !233, !234}
!231 = !DILocalVariable(name: "count", arg: 1, scope: !225, file: !3, line: 66, type: !29)
!232 = !DILocalVariable(arg: 2, scope: !225, file: !3, line: 66, type: !228)
!233 = !DILocalVariable(name: "heap", scope: !225, file: !3, line: 67, type: !12)
!234 = !DILocalVariable(name: "logger", scope: !225, file: !3, line: 68, type: !51)
!235 = distinct !DIAssignID()
!236 = !DILocation(line: 0, scope: !225)
!237 = distinct !DIAssignID()
!238 = !DILocation(line: 67, column: 3, scope: !225)
!239 = !DILocalVariable(name: "this", arg: 1, scope: !240, type: !116, flags: DIFlagArtificial | DIFlagObjectPointer)
!240 = distinct !DISubprogram(name: "Heap", linkageName: "_ZN4HeapI5EventLi16EEC2Ev", scope: !12, file: !3, line: 19, type: !241, scopeLine: 19, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !243, retainedNodes: !244, keyInstructions: true)
!241 = !DISubroutineType(types: !242)
!242 = !{null, !39}
!243 = !DISubprogram(name: "Heap", linkageName: "_ZN4HeapI5EventLi16EEC4Ev", scope: !12, type: !241, flags: DIFlagPublic | DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!244 = !{!239}
!245 = !DILocation(line: 0, scope: !240, inlinedAt: !246)
!246 = distinct !DILocation(line: 67, column: 19, scope: !225)
!247 = !DILocation(line: 21, column: 7, scope: !240, inlinedAt: !246)
!248 = distinct !DIAssignID()
!249 = !DILocation(line: 68, column: 3, scope: !225)
!250 = !DILocalVariable(name: "this", arg: 1, scope: !251, type: !256, flags: DIFlagArtificial | DIFlagObjectPointer)
!251 = distinct !DISubprogram(name: "Logger", linkageName: "_ZN6LoggerC2Ev", scope: !51, file: !3, line: 42, type: !252, scopeLine: 42, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !254, retainedNodes: !255, keyInstructions: true)
!252 = !DISubroutineType(types: !253)
!253 = !{null, !73}
!254 = !DISubprogram(name: "Logger", linkageName: "_ZN6LoggerC4Ev", scope: !51, type: !252, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!255 = !{!250}
!256 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !51, size: 64)
!257 = !DILocation(line: 0, scope: !251, inlinedAt: !258)
!258 = distinct !DILocation(line: 68, column: 10, scope: !225)
!259 = !DILocation(line: 42, column: 8, scope: !251, inlinedAt: !258)
!260 = distinct !DIAssignID()
!261 = !DILocation(line: 69, column: 25, scope: !225)
!262 = !DILocation(line: 69, column: 14, scope: !225)
!263 = !DILocation(line: 69, column: 37, scope: !225)
!264 = !DILocation(line: 69, column: 35, scope: !225)
!265 = !DILocation(line: 69, column: 45, scope: !225)
!266 = !DILocation(line: 0, scope: !113, inlinedAt: !267)
!267 = distinct !DILocation(line: 69, column: 8, scope: !225)
!268 = !DILocation(line: 27, column: 18, scope: !113, inlinedAt: !267, atomGroup: 3, atomRank: 1)
!269 = distinct !DIAssignID()
!270 = !DILocation(line: 29, column: 14, scope: !113, inlinedAt: !267, atomGroup: 9, atomRank: 1)
!271 = !DILocation(line: 70, column: 10, scope: !225, atomGroup: 1, atomRank: 2)
!272 = !DILocation(line: 71, column: 1, scope: !225)
!273 = !DILocation(line: 71, column: 1, scope: !225, atomGroup: 2, atomRank: 1)
!274 = distinct !DISubprogram(name: "~Handler", linkageName: "_ZN7HandlerD2Ev", scope: !54, file: !3, line: 15, type: !62, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !61, retainedNodes: !275, keyInstructions: true)
!275 = !{!276}
!276 = !DILocalVariable(name: "this", arg: 1, scope: !274, type: !277, flags: DIFlagArtificial | DIFlagObjectPointer)
!277 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !54, size: 64)
!278 = !DILocation(line: 0, scope: !274)
!279 = !DILocation(line: 15, column: 23, scope: !274, atomGroup: 1, atomRank: 1)
!280 = distinct !DISubprogram(name: "~Logger", linkageName: "_ZN6LoggerD0Ev", scope: !51, file: !3, line: 42, type: !252, scopeLine: 42, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !281, retainedNodes: !282, keyInstructions: true)
!281 = !DISubprogram(name: "~Logger", linkageName: "_ZN6LoggerD4Ev", scope: !51, type: !252, containingType: !51, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!282 = !{!283}
!283 = !DILocalVariable(name: "this", arg: 1, scope: !280, type: !256, flags: DIFlagArtificial | DIFlagObjectPointer)
!284 = !DILocation(line: 0, scope: !280)
!285 = !DILocation(line: 42, column: 8, scope: !280)
!286 = !DILocation(line: 42, column: 8, scope: !280, atomGroup: 1, atomRank: 1)
!287 = distinct !DISubprogram(name: "handle", linkageName: "_ZN6Logger6handleERK5Event", scope: !51, file: !3, line: 43, type: !71, scopeLine: 43, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !70, retainedNodes: !288, keyInstructions: true)
!288 = !{!289, !290}
!289 = !DILocalVariable(name: "this", arg: 1, scope: !287, type: !256, flags: DIFlagArtificial | DIFlagObjectPointer)
!290 = !DILocalVariable(name: "event", arg: 2, scope: !287, file: !3, line: 43, type: !68)
!291 = !DILocation(line: 0, scope: !287)
!292 = !DILocation(line: 44, column: 19, scope: !287, atomGroup: 1, atomRank: 2)
!293 = !{!197, !148, i64 0}
!294 = !DILocation(line: 44, column: 5, scope: !287, atomGroup: 1, atomRank: 1)
!295 = !DILocation(line: 45, column: 60, scope: !296)
!296 = distinct !DILexicalBlock(scope: !287, file: !3, line: 44, column: 25)
!297 = !DILocation(line: 45, column: 30, scope: !296, atomGroup: 2, atomRank: 2)
!298 = !DILocation(line: 45, column: 23, scope: !296, atomGroup: 2, atomRank: 1)
!299 = !DILocation(line: 46, column: 22, scope: !296)
!300 = !DILocation(line: 46, column: 27, scope: !296)
!301 = !{!302, !302, i64 0}
!302 = !{!"float", !97, i64 0}
!303 = !DILocation(line: 46, column: 27, scope: !296, atomGroup: 3, atomRank: 2)
!304 = !DILocation(line: 46, column: 27, scope: !296, atomGroup: 3, atomRank: 1)
!305 = !DILocation(line: 46, column: 36, scope: !296, atomGroup: 4, atomRank: 1)
!306 = !DILocation(line: 47, column: 23, scope: !296, atomGroup: 5, atomRank: 2)
!307 = !DILocation(line: 47, column: 74, scope: !296, atomGroup: 6, atomRank: 1)
!308 = !DILocation(line: 49, column: 18, scope: !287)
!309 = !DILocation(line: 49, column: 12, scope: !287)
!310 = !{!311, !311, i64 0}
!311 = !{!"long", !97, i64 0}
!312 = !DILocation(line: 49, column: 29, scope: !287, atomGroup: 8, atomRank: 2)
!313 = !DILocation(line: 49, column: 12, scope: !287, atomGroup: 8, atomRank: 1)
!314 = !DILocation(line: 49, column: 5, scope: !287, atomGroup: 7, atomRank: 1)
!315 = !DILocation(line: 50, column: 3, scope: !287, atomGroup: 9, atomRank: 1)
!316 = !DISubprogram(name: "operator delete", linkageName: "_ZdlPvm", scope: !3, file: !3, type: !317, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!317 = !DISubroutineType(types: !318)
!318 = !{null, !49, !319}
!319 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!320 = !DISubprogram(name: "printf", scope: !3, file: !3, line: 4, type: !321, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!321 = !DISubroutineType(types: !322)
!322 = !{!29, !323, null}
!323 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !80, size: 64)
