; ModuleID = 'queue.cpp'
source_filename = "queue.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Event = type { i8, double, [2 x i64] }
%class.Heap = type <{ [16 x %struct.Event], i32, [4 x i8] }>
%struct.Logger = type { %struct.Handler }
%struct.Handler = type { ptr }

$_ZNK4HeapI5EventLi16EE5emptyEv = comdat any

$_ZN4HeapI5EventLi16EE3popEv = comdat any

$_ZN4HeapI5EventLi16EE4pushES0_ = comdat any

$_ZN4HeapI5EventLi16EEC2Ev = comdat any

$_ZN6LoggerC2Ev = comdat any

$_ZN6LoggerD2Ev = comdat any

$_ZN7HandlerC2Ev = comdat any

$_ZN6LoggerD0Ev = comdat any

$_ZN6Logger6handleERK5Event = comdat any

$_ZN7HandlerD2Ev = comdat any

$_ZN7HandlerD0Ev = comdat any

$_ZTW4load = comdat any

$_ZTV6Logger = comdat any

$_ZTI6Logger = comdat any

$_ZTS6Logger = comdat any

$_ZTI7Handler = comdat any

$_ZTS7Handler = comdat any

$_ZTV7Handler = comdat any

@load = dso_local thread_local global float 2.500000e-01, align 4
@_ZTIi = external constant ptr
@_ZTV6Logger = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTI6Logger, ptr @_ZN6LoggerD2Ev, ptr @_ZN6LoggerD0Ev, ptr @_ZN6Logger6handleERK5Event] }, comdat, align 8
@_ZTI6Logger = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS6Logger, ptr @_ZTI7Handler }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS6Logger = linkonce_odr dso_local constant [8 x i8] c"6Logger\00", comdat, align 1
@_ZTI7Handler = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS7Handler }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS7Handler = linkonce_odr dso_local constant [9 x i8] c"7Handler\00", comdat, align 1
@_ZTV7Handler = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTI7Handler, ptr @_ZN7HandlerD2Ev, ptr @_ZN7HandlerD0Ev, ptr @__cxa_pure_virtual] }, comdat, align 8
@.str = private unnamed_addr constant [13 x i8] c"timer at %f\0A\00", align 1
@_ZL7handled = internal global i32 0, align 4

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local noundef i32 @_Z5drainR4HeapI5EventLi16EER7Handler(ptr noundef nonnull align 8 dereferenceable(516) %heap, ptr noundef nonnull align 8 dereferenceable(8) %handler) #0 personality ptr @__gxx_personality_v0 {
entry:
  %heap.addr = alloca ptr, align 8
  %handler.addr = alloca ptr, align 8
  %failures = alloca i32, align 4
  %event = alloca %struct.Event, align 8
  %exn.slot = alloca ptr, align 8
  %ehselector.slot = alloca i32, align 4
  %agg.tmp = alloca %struct.Event, align 8
  %0 = alloca i32, align 4
  store ptr %heap, ptr %heap.addr, align 8
  store ptr %handler, ptr %handler.addr, align 8
  store i32 0, ptr %failures, align 4
  br label %while.cond

while.cond:                                       ; preds = %try.cont, %entry
  %1 = load ptr, ptr %heap.addr, align 8, !nonnull !6, !align !7
  %call = call noundef zeroext i1 @_ZNK4HeapI5EventLi16EE5emptyEv(ptr noundef nonnull align 8 dereferenceable(516) %1)
  %lnot = xor i1 %call, true
  br i1 %lnot, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %2 = load ptr, ptr %heap.addr, align 8, !nonnull !6, !align !7
  invoke void @_ZN4HeapI5EventLi16EE3popEv(ptr dead_on_unwind writable sret(%struct.Event) align 8 %event, ptr noundef nonnull align 8 dereferenceable(516) %2)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %while.body
  %3 = load ptr, ptr %handler.addr, align 8, !nonnull !6, !align !7
  %vtable = load ptr, ptr %3, align 8
  %vfn = getelementptr inbounds ptr, ptr %vtable, i64 2
  %4 = load ptr, ptr %vfn, align 8
  %call2 = invoke noundef i32 %4(ptr noundef nonnull align 8 dereferenceable(8) %3, ptr noundef nonnull align 8 dereferenceable(32) %event)
          to label %invoke.cont1 unwind label %lpad

invoke.cont1:                                     ; preds = %invoke.cont
  %cmp = icmp slt i32 %call2, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %invoke.cont1
  %5 = load ptr, ptr %heap.addr, align 8, !nonnull !6, !align !7
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %agg.tmp, ptr align 8 %event, i64 32, i1 false)
  invoke void @_ZN4HeapI5EventLi16EE4pushES0_(ptr noundef nonnull align 8 dereferenceable(516) %5, ptr noundef byval(%struct.Event) align 8 %agg.tmp)
          to label %invoke.cont3 unwind label %lpad

invoke.cont3:                                     ; preds = %if.then
  br label %if.end

lpad:                                             ; preds = %if.then, %invoke.cont, %while.body
  %6 = landingpad { ptr, i32 }
          catch ptr @_ZTIi
  %7 = extractvalue { ptr, i32 } %6, 0
  store ptr %7, ptr %exn.slot, align 8
  %8 = extractvalue { ptr, i32 } %6, 1
  store i32 %8, ptr %ehselector.slot, align 4
  br label %catch.dispatch

catch.dispatch:                                   ; preds = %lpad
  %sel = load i32, ptr %ehselector.slot, align 4
  %9 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi) #10
  %matches = icmp eq i32 %sel, %9
  br i1 %matches, label %catch, label %eh.resume

catch:                                            ; preds = %catch.dispatch
  %exn = load ptr, ptr %exn.slot, align 8
  %10 = call ptr @__cxa_begin_catch(ptr %exn) #10
  %11 = load i32, ptr %10, align 4
  store i32 %11, ptr %0, align 4
  %12 = load i32, ptr %failures, align 4
  %inc = add nsw i32 %12, 1
  store i32 %inc, ptr %failures, align 4
  call void @__cxa_end_catch() #10
  br label %try.cont

try.cont:                                         ; preds = %catch, %if.end
  br label %while.cond, !llvm.loop !8

if.end:                                           ; preds = %invoke.cont3, %invoke.cont1
  br label %try.cont

while.end:                                        ; preds = %while.cond
  %13 = load i32, ptr %failures, align 4
  ret i32 %13

eh.resume:                                        ; preds = %catch.dispatch
  %exn4 = load ptr, ptr %exn.slot, align 8
  %sel5 = load i32, ptr %ehselector.slot, align 4
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn4, 0
  %lpad.val6 = insertvalue { ptr, i32 } %lpad.val, i32 %sel5, 1
  resume { ptr, i32 } %lpad.val6
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef zeroext i1 @_ZNK4HeapI5EventLi16EE5emptyEv(ptr noundef nonnull align 8 dereferenceable(516) %this) #1 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
  %this1 = load ptr, ptr %this.addr, align 8
  %count = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 1
  %0 = load i32, ptr %count, align 8
  %cmp = icmp eq i32 %0, 0
  ret i1 %cmp
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN4HeapI5EventLi16EE3popEv(ptr dead_on_unwind noalias writable sret(%struct.Event) align 8 %agg.result, ptr noundef nonnull align 8 dereferenceable(516) %this) #1 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store ptr %this, ptr %this.addr, align 8
  %this1 = load ptr, ptr %this.addr, align 8
  %items = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 0
  %arrayidx = getelementptr inbounds [16 x %struct.Event], ptr %items, i64 0, i64 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %agg.result, ptr align 8 %arrayidx, i64 32, i1 false)
  store i32 1, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %count = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 1
  %1 = load i32, ptr %count, align 8
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %items2 = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 0
  %2 = load i32, ptr %i, align 4
  %idxprom = sext i32 %2 to i64
  %arrayidx3 = getelementptr inbounds [16 x %struct.Event], ptr %items2, i64 0, i64 %idxprom
  %items4 = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 0
  %3 = load i32, ptr %i, align 4
  %sub = sub nsw i32 %3, 1
  %idxprom5 = sext i32 %sub to i64
  %arrayidx6 = getelementptr inbounds [16 x %struct.Event], ptr %items4, i64 0, i64 %idxprom5
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %arrayidx6, ptr align 8 %arrayidx3, i64 32, i1 false)
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %4 = load i32, ptr %i, align 4
  %inc = add nsw i32 %4, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !10

for.end:                                          ; preds = %for.cond
  %count7 = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 1
  %5 = load i32, ptr %count7, align 8
  %dec = add nsw i32 %5, -1
  store i32 %dec, ptr %count7, align 8
  ret void
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress noinline optnone uwtable
define linkonce_odr dso_local void @_ZN4HeapI5EventLi16EE4pushES0_(ptr noundef nonnull align 8 dereferenceable(516) %this, ptr noundef byval(%struct.Event) align 8 %item) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store ptr %this, ptr %this.addr, align 8
  %this1 = load ptr, ptr %this.addr, align 8
  %count = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 1
  %0 = load i32, ptr %count, align 8
  %cmp = icmp eq i32 %0, 16
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %exception = call ptr @__cxa_allocate_exception(i64 4) #10
  %count2 = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 1
  %1 = load i32, ptr %count2, align 8
  store i32 %1, ptr %exception, align 16
  call void @__cxa_throw(ptr %exception, ptr @_ZTIi, ptr null) #11
  unreachable

if.end:                                           ; preds = %entry
  %count3 = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 1
  %2 = load i32, ptr %count3, align 8
  %inc = add nsw i32 %2, 1
  store i32 %inc, ptr %count3, align 8
  store i32 %2, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %3 = load i32, ptr %i, align 4
  %cmp4 = icmp sgt i32 %3, 0
  br i1 %cmp4, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond
  %items = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 0
  %4 = load i32, ptr %i, align 4
  %sub = sub nsw i32 %4, 1
  %div = sdiv i32 %sub, 2
  %idxprom = sext i32 %div to i64
  %arrayidx = getelementptr inbounds [16 x %struct.Event], ptr %items, i64 0, i64 %idxprom
  %due = getelementptr inbounds nuw %struct.Event, ptr %arrayidx, i32 0, i32 1
  %5 = load double, ptr %due, align 8
  %due5 = getelementptr inbounds nuw %struct.Event, ptr %item, i32 0, i32 1
  %6 = load double, ptr %due5, align 8
  %cmp6 = fcmp ogt double %5, %6
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond
  %7 = phi i1 [ false, %for.cond ], [ %cmp6, %land.rhs ]
  br i1 %7, label %for.body, label %for.end

for.body:                                         ; preds = %land.end
  %items7 = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 0
  %8 = load i32, ptr %i, align 4
  %sub8 = sub nsw i32 %8, 1
  %div9 = sdiv i32 %sub8, 2
  %idxprom10 = sext i32 %div9 to i64
  %arrayidx11 = getelementptr inbounds [16 x %struct.Event], ptr %items7, i64 0, i64 %idxprom10
  %items12 = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 0
  %9 = load i32, ptr %i, align 4
  %idxprom13 = sext i32 %9 to i64
  %arrayidx14 = getelementptr inbounds [16 x %struct.Event], ptr %items12, i64 0, i64 %idxprom13
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %arrayidx14, ptr align 8 %arrayidx11, i64 32, i1 false)
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4
  %sub15 = sub nsw i32 %10, 1
  %div16 = sdiv i32 %sub15, 2
  store i32 %div16, ptr %i, align 4
  br label %for.cond, !llvm.loop !11

for.end:                                          ; preds = %land.end
  %items17 = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 0
  %11 = load i32, ptr %i, align 4
  %idxprom18 = sext i32 %11 to i64
  %arrayidx19 = getelementptr inbounds [16 x %struct.Event], ptr %items17, i64 0, i64 %idxprom18
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %arrayidx19, ptr align 8 %item, i64 32, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #3

declare ptr @__cxa_begin_catch(ptr)

declare void @__cxa_end_catch()

; Function Attrs: mustprogress noinline norecurse optnone uwtable
define dso_local noundef i32 @main(i32 noundef %count, ptr noundef %0) #4 personality ptr @__gxx_personality_v0 {
entry:
  %retval = alloca i32, align 4
  %count.addr = alloca i32, align 4
  %.addr = alloca ptr, align 8
  %heap = alloca %class.Heap, align 8
  %logger = alloca %struct.Logger, align 8
  %agg.tmp = alloca %struct.Event, align 8
  %exn.slot = alloca ptr, align 8
  %ehselector.slot = alloca i32, align 4
  store i32 0, ptr %retval, align 4
  store i32 %count, ptr %count.addr, align 4
  store ptr %0, ptr %.addr, align 8
  call void @_ZN4HeapI5EventLi16EEC2Ev(ptr noundef nonnull align 8 dereferenceable(516) %heap) #10
  call void @_ZN6LoggerC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %logger) #10
  %kind = getelementptr inbounds nuw %struct.Event, ptr %agg.tmp, i32 0, i32 0
  %1 = load i32, ptr %count.addr, align 4
  %rem = srem i32 %1, 3
  %conv = trunc i32 %rem to i8
  store i8 %conv, ptr %kind, align 8
  %due = getelementptr inbounds nuw %struct.Event, ptr %agg.tmp, i32 0, i32 1
  %2 = load i32, ptr %count.addr, align 4
  %conv1 = sitofp i32 %2 to double
  %div = fdiv double 1.000000e+00, %conv1
  store double %div, ptr %due, align 8
  %payload = getelementptr inbounds nuw %struct.Event, ptr %agg.tmp, i32 0, i32 2
  %3 = load i32, ptr %count.addr, align 4
  %conv2 = sext i32 %3 to i64
  store i64 %conv2, ptr %payload, align 8
  %arrayinit.element = getelementptr inbounds i64, ptr %payload, i64 1
  store i64 7, ptr %arrayinit.element, align 8
  invoke void @_ZN4HeapI5EventLi16EE4pushES0_(ptr noundef nonnull align 8 dereferenceable(516) %heap, ptr noundef byval(%struct.Event) align 8 %agg.tmp)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  %call = invoke noundef i32 @_Z5drainR4HeapI5EventLi16EER7Handler(ptr noundef nonnull align 8 dereferenceable(516) %heap, ptr noundef nonnull align 8 dereferenceable(8) %logger)
          to label %invoke.cont3 unwind label %lpad

invoke.cont3:                                     ; preds = %invoke.cont
  store i32 %call, ptr %retval, align 4
  call void @_ZN6LoggerD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %logger) #10
  %4 = load i32, ptr %retval, align 4
  ret i32 %4

lpad:                                             ; preds = %invoke.cont, %entry
  %5 = landingpad { ptr, i32 }
          cleanup
  %6 = extractvalue { ptr, i32 } %5, 0
  store ptr %6, ptr %exn.slot, align 8
  %7 = extractvalue { ptr, i32 } %5, 1
  store i32 %7, ptr %ehselector.slot, align 4
  call void @_ZN6LoggerD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %logger) #10
  br label %eh.resume

eh.resume:                                        ; preds = %lpad
  %exn = load ptr, ptr %exn.slot, align 8
  %sel = load i32, ptr %ehselector.slot, align 4
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn, 0
  %lpad.val4 = insertvalue { ptr, i32 } %lpad.val, i32 %sel, 1
  resume { ptr, i32 } %lpad.val4
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN4HeapI5EventLi16EEC2Ev(ptr noundef nonnull align 8 dereferenceable(516) %this) unnamed_addr #1 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
  %this1 = load ptr, ptr %this.addr, align 8
  %items = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 0
  %count = getelementptr inbounds nuw %class.Heap, ptr %this1, i32 0, i32 1
  store i32 0, ptr %count, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6LoggerC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #1 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
  %this1 = load ptr, ptr %this.addr, align 8
  call void @_ZN7HandlerC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this1) #10
  store ptr getelementptr inbounds inrange(-16, 24) ({ [5 x ptr] }, ptr @_ZTV6Logger, i32 0, i32 0, i32 2), ptr %this1, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6LoggerD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #1 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
  %this1 = load ptr, ptr %this.addr, align 8
  call void @_ZN7HandlerD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this1) #10
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7HandlerC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #1 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
  %this1 = load ptr, ptr %this.addr, align 8
  store ptr getelementptr inbounds inrange(-16, 24) ({ [5 x ptr] }, ptr @_ZTV7Handler, i32 0, i32 0, i32 2), ptr %this1, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6LoggerD0Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #1 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
  %this1 = load ptr, ptr %this.addr, align 8
  call void @_ZN6LoggerD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this1) #10
  call void @_ZdlPvm(ptr noundef %this1, i64 noundef 8) #12
  ret void
}

; Function Attrs: mustprogress noinline optnone uwtable
define linkonce_odr dso_local noundef i32 @_ZN6Logger6handleERK5Event(ptr noundef nonnull align 8 dereferenceable(8) %this, ptr noundef nonnull align 8 dereferenceable(32) %event) unnamed_addr #0 comdat align 2 {
entry:
  %retval = alloca i32, align 4
  %this.addr = alloca ptr, align 8
  %event.addr = alloca ptr, align 8
  %.atomictmp = alloca i32, align 4
  %atomic-temp = alloca i32, align 4
  store ptr %this, ptr %this.addr, align 8
  store ptr %event, ptr %event.addr, align 8
  %this1 = load ptr, ptr %this.addr, align 8
  %0 = load ptr, ptr %event.addr, align 8, !nonnull !6, !align !7
  %kind = getelementptr inbounds nuw %struct.Event, ptr %0, i32 0, i32 0
  %1 = load i8, ptr %kind, align 8
  switch i8 %1, label %sw.epilog [
    i8 0, label %sw.bb
    i8 1, label %sw.bb2
    i8 2, label %sw.bb3
  ]

sw.bb:                                            ; preds = %entry
  %2 = load ptr, ptr %event.addr, align 8, !nonnull !6, !align !7
  %due = getelementptr inbounds nuw %struct.Event, ptr %2, i32 0, i32 1
  %3 = load double, ptr %due, align 8
  %call = call i32 (ptr, ...) @printf(ptr noundef @.str, double noundef %3)
  store i32 %call, ptr %retval, align 4
  br label %return

sw.bb2:                                           ; preds = %entry
  %4 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @load)
  %5 = load float, ptr %4, align 4
  %mul = fmul float %5, 1.500000e+00
  store float %mul, ptr %4, align 4
  br label %sw.epilog

sw.bb3:                                           ; preds = %entry
  store i32 1, ptr %.atomictmp, align 4
  %6 = load i32, ptr %.atomictmp, align 4
  %7 = atomicrmw add ptr @_ZL7handled, i32 %6 monotonic, align 4
  store i32 %7, ptr %atomic-temp, align 4
  %8 = load i32, ptr %atomic-temp, align 4
  br label %sw.epilog

sw.epilog:                                        ; preds = %entry, %sw.bb3, %sw.bb2
  %9 = load ptr, ptr %event.addr, align 8, !nonnull !6, !align !7
  %payload = getelementptr inbounds nuw %struct.Event, ptr %9, i32 0, i32 2
  %arrayidx = getelementptr inbounds [2 x i64], ptr %payload, i64 0, i64 0
  %10 = load i64, ptr %arrayidx, align 8
  %cmp = icmp slt i64 %10, 0
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %sw.epilog
  br label %cond.end

cond.false:                                       ; preds = %sw.epilog
  %11 = load i32, ptr @_ZL7handled, align 4
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ -1, %cond.true ], [ %11, %cond.false ]
  store i32 %cond, ptr %retval, align 4
  br label %return

return:                                           ; preds = %cond.end, %sw.bb
  %12 = load i32, ptr %retval, align 4
  ret i32 %12
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7HandlerD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #1 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
  %this1 = load ptr, ptr %this.addr, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7HandlerD0Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #1 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
  %this1 = load ptr, ptr %this.addr, align 8
  call void @llvm.trap() #13
  unreachable
}

declare void @__cxa_pure_virtual() unnamed_addr

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) #6

declare i32 @printf(ptr noundef, ...) #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #8

declare ptr @__cxa_allocate_exception(i64)

declare void @__cxa_throw(ptr, ptr, ptr)

; Function Attrs: noinline uwtable
define weak_odr hidden noundef ptr @_ZTW4load() #9 comdat {
  %1 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @load)
  ret ptr %1
}

attributes #0 = { mustprogress noinline optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind memory(none) }
attributes #4 = { mustprogress noinline norecurse optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #6 = { nobuiltin nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { noinline uwtable "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { nounwind }
attributes #11 = { noreturn }
attributes #12 = { builtin nounwind }
attributes #13 = { noreturn nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"clang version 22.1.0"}
!6 = !{}
!7 = !{i64 8}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = distinct !{!10, !9}
!11 = distinct !{!11, !9}
