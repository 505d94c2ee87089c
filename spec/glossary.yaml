# One sentence for each keyword, which an editor shows. A word has one for each table that gives it a meaning.
# Where it may stand, and which releases have it, come from that table.

instructions:
  ret: Leaves the function, and hands the caller its result if it has one.
  br: Goes to a block, or to one of two by a condition.
  switch: Goes to the block of the case that equals an integer, or else to the default.
  indirectbr: Goes to the block whose address it is given, which is one of those listed.
  resume: Lets an exception that a landingpad caught go on unwinding.
  unreachable: Promises that control never gets here.
  call: Runs a function, and goes on with its result.
  invoke: Runs a function, and goes to one block if it returns and to another if it throws.
  callbr: Runs inline assembly that may jump to one of the listed blocks.
  fneg: Flips the sign bit of a floating-point number.
  freeze: Passes a value on, but turns undef or poison into one arbitrary value that all uses agree on.
  add: Adds two integers, and wraps around on overflow.
  sub: Subtracts the second integer from the first, and wraps around on overflow.
  mul: Multiplies two integers, and keeps the low bits.
  shl: Shifts bits to the left; a count of the width or more gives poison.
  udiv: Divides unsigned integers; a divisor of zero is undefined behaviour.
  sdiv: Divides signed integers, rounding towards zero; a divisor of zero or an overflow is undefined behaviour.
  urem: Gives what is left over from an unsigned division.
  srem: Gives what is left over from a signed division, with the sign of the dividend.
  lshr: Shifts bits to the right, and fills in zeros.
  ashr: Shifts bits to the right, and fills in copies of the sign bit.
  and: Keeps the bits that are set in both integers.
  or: Keeps the bits that are set in either integer.
  xor: Keeps the bits in which two integers differ.
  fadd: Adds two floating-point numbers.
  fsub: Subtracts the second floating-point number from the first.
  fmul: Multiplies two floating-point numbers.
  fdiv: Divides the first floating-point number by the second.
  frem: Gives what is left over from a floating-point division, as C's fmod does.
  trunc: Narrows an integer by dropping its high bits.
  zext: Widens an integer with zeros.
  sext: Widens an integer with copies of its sign bit.
  fptoui: Rounds a floating-point number towards zero to an unsigned integer, or gives poison if that does not fit.
  fptosi: Rounds a floating-point number towards zero to a signed integer, or gives poison if that does not fit.
  uitofp: Gives the floating-point number nearest to an unsigned integer.
  sitofp: Gives the floating-point number nearest to a signed integer.
  fptrunc: Rounds a floating-point number to a narrower format.
  fpext: Puts a floating-point number into a wider format.
  ptrtoint: Gives the bits of a pointer as an integer.
  inttoptr: Makes a pointer from an integer.
  bitcast: Takes the same bits as another type of the same size.
  addrspacecast: Converts a pointer to another address space, which may change its bits.
  ptrtoaddr: Gives the address in a pointer as an integer, without exposing the right to access its object.
  icmp: Compares two integers or pointers by a predicate, and gives an i1.
  fcmp: Compares two floating-point numbers by a predicate, and gives an i1.
  select: Picks one of two values by a condition, without a branch.
  phi: Takes the value that is listed for the block from which control came.
  va_arg: Fetches the next argument from a variadic list, and moves the list on.
  extractelement: Reads one lane of a vector.
  insertelement: Gives a copy of a vector with one lane replaced.
  shufflevector: Builds a vector from lanes of two others, as a constant mask picks them.
  extractvalue: Reads a field of a struct or an element of an array that is held as a value.
  insertvalue: Gives a copy of a struct or an array with one part replaced.
  alloca: Sets aside stack memory until the function returns, and gives its address.
  load: Reads a value from memory.
  store: Writes a value to memory.
  fence: Orders the memory accesses around it as other threads see them.
  cmpxchg: Atomically replaces a value in memory if it equals the expected one, and gives the old value and whether it did.
  atomicrmw: Atomically combines a value with what is in memory, and gives what was there before.
  getelementptr: Computes the address of an element or a field, without touching memory.
  landingpad: Receives the exception in a block to which an invoke unwinds.
  catchpad: Starts a handler that a catchswitch may pick.
  cleanuppad: Starts code that runs while an exception passes through.
  catchswitch: Offers an exception to a list of handlers.
  catchret: Ends the handling that a catchpad started, and goes on at a block.
  cleanupret: Ends the code that a cleanuppad started, and goes on unwinding.
  dbg_value: Tells the debugger the value that a source variable has from here on.
  dbg_declare: Tells the debugger the address at which a source variable lives.
  dbg_declare_value: Tells the debugger the value that a source variable has throughout its scope.
  dbg_assign: Ties an assignment to a source variable to the store that carries it out.
  dbg_label: Tells the debugger where a label of the source is.

flags:
  nuw: The result is poison if it wraps around as an unsigned number.
  nsw: The result is poison if it wraps around as a signed number.
  exact: The result is poison if the division leaves a remainder, or the shift drops a set bit.
  disjoint: The result is poison if a bit is set in both operands, so the operation is also an addition.
  nneg: The result is poison if the operand is negative.
  samesign: The result is poison if the operands differ in sign.
  inbounds: The result is poison if the address leaves the object that the pointer points into.
  nusw: The result is poison if adding the signed offset wraps the unsigned address around.
  nnan: The result is poison if it or an operand is a NaN.
  ninf: The result is poison if it or an operand is infinite.
  nsz: The sign of a zero does not matter.
  arcp: A division may become a multiplication by the reciprocal.
  contract: The operation may be fused with another, as in a multiply-add that rounds once.
  reassoc: Operations may be regrouped, though that changes the rounding.
  afn: A function such as a square root may be approximated.
  fast: Stands for all the fast-math flags.
  atomic: The access happens as a whole for other threads, with the ordering given.
  volatile: The access may not be dropped, repeated or moved past another volatile one.
  weak: The exchange may fail even though the values are equal.
  elementwise: Each lane of the vector is updated atomically by itself.
  inalloca: The memory will hold the arguments of a call.
  swifterror: The memory holds Swift's error value, and may be kept in a register.
  cleanup: The block is entered for every exception, whether or not a clause matches.

attributes:
  align: The pointer, or the function's code, is aligned to this many bytes.
  alwaysinline: Inline the function wherever that is possible, whatever it costs.
  byval: The callee gets its own copy of what the pointer points to.
  inlinehint: The source asked for the function to be inlined.
  inreg: Pass the value in the target's special way, which is mostly in a register.
  minsize: Make the code as small as possible, even if it gets much slower.
  naked: The function gets no prologue and no epilogue.
  nest: The pointer is the environment of a nested function, which a trampoline can supply.
  noalias: Memory that is written during the call and reached through this pointer is reached in no other way; as a result, it is fresh memory.
  nobuiltin: Do not take the function for the library function of its name.
  nocapture: The callee keeps no copy of the pointer that outlives the call.
  noduplicate: A call of the function may be moved, but not copied.
  noimplicitfloat: Do not use floating-point or vector registers unless the code asks for them.
  noinline: Never inline the function.
  nonlazybind: Bind the symbol when the program is loaded, and not at its first call.
  noredzone: Keep no data beyond the stack pointer.
  noreturn: The function never returns, though it may throw.
  nounwind: The function never throws.
  optsize: Prefer small code where that costs little speed.
  readnone: No memory is read or written, at all or through this pointer.
  readonly: No memory is written, at all or through this pointer.
  returned: The function returns this argument.
  returns_twice: The function may return more than once, as setjmp does.
  signext: The integer is widened with its sign as far as the ABI asks.
  alignstack: The stack, or the value's place on it, is aligned to this many bytes.
  ssp: Guard the stack with a canary if the function has a large character buffer.
  sspreq: Always guard the stack with a canary.
  sspstrong: Guard the stack with a canary if the function has any array, or takes a local's address.
  sret: The pointer is where the function puts its real result.
  sanitize_address: AddressSanitizer instruments the function.
  sanitize_thread: ThreadSanitizer instruments the function.
  sanitize_memory: MemorySanitizer instruments the function.
  uwtable: The function gets an unwind table even if it never throws.
  zeroext: The integer is widened with zeros as far as the ABI asks.
  builtin: This call may be taken for the library function, though the callee is nobuiltin.
  cold: The function is seldom called.
  optnone: Leave the function unoptimised.
  inalloca: The pointer leads to arguments that the caller has built in place on the stack.
  nonnull: The pointer is poison if it is null.
  jumptable: Taking the function's address gives an entry of a jump table.
  dereferenceable: This many bytes can be read through the pointer without a trap.
  dereferenceable_or_null: The pointer is null, or this many bytes can be read through it.
  convergent: The function communicates with other threads, so the set of those that run a call together must not change.
  safestack: Locals that might overflow go on a second stack.
  argmemonly: The function touches only memory that its pointer arguments lead to.
  swiftself: The argument is Swift's self, which has a register of its own.
  swifterror: The pointer leads to Swift's error value, which has a register of its own.
  norecurse: The function never calls itself, even through others.
  inaccessiblememonly: The function touches only memory that this module cannot reach.
  inaccessiblemem_or_argmemonly: The function touches only memory that its arguments lead to, or that this module cannot reach.
  allocsize: The function allocates as many bytes as this argument says, or the product of these two.
  writeonly: No memory is read, at all or through this pointer.
  speculatable: The function has no effect and no undefined behaviour, so it may be called early.
  strictfp: The code may depend on the rounding mode and on floating-point exceptions.
  sanitize_hwaddress: The hardware-assisted AddressSanitizer instruments the function.
  nocf_check: Leave out the hardware's control-flow checks.
  optforfuzzing: Keep the branches that guide a fuzzer.
  shadowcallstack: The return address is also kept on a separate stack.
  speculative_load_hardening: Keep loads from leaking data when a branch is mispredicted.
  immarg: The argument of this intrinsic must be a plain constant.
  willreturn: A call comes back, by returning or by throwing.
  nofree: No memory that existed before the call is freed, at all or through this pointer.
  nosync: The function does not synchronise with other threads.
  sanitize_memtag: The function's stack is guarded by Arm's memory tags.
  preallocated: The argument lives in stack memory that llvm.call.preallocated.setup has set aside.
  nomerge: Equal calls stay apart, so that each keeps its source location.
  null_pointer_is_valid: The function may access the address zero.
  noundef: It is undefined behaviour if any bit of the value is undef or poison.
  byref: The argument is passed in memory of this type, and no copy is implied.
  mustprogress: The function returns, throws or has an effect that can be seen; it does not just spin.
  nocallback: The external function calls nothing in this module.
  hot: The function is called often.
  noprofile: Add no profiling counters to the function, not even by inlining.
  vscale_range: Gives the least and the greatest vscale with which the function runs.
  swiftasync: The argument is the context of an asynchronous Swift function.
  nosanitize_coverage: Add no coverage instrumentation to the function.
  elementtype: Tells an intrinsic or inline assembly what the pointer points to.
  disable_sanitizer_instrumentation: No sanitizer adds anything to the function.
  nosanitize_bounds: Add no bounds checks to the function.
  allocalign: The argument is the alignment of the memory that the function allocates.
  allocptr: The argument is the memory that the function frees or resizes.
  allockind: Says whether the function allocates, resizes or frees, and what new memory holds.
  presplitcoroutine: The function is a coroutine that has not yet been split at its suspension points.
  fn_ret_thunk_extern: The function returns by a jump to an external thunk.
  skipprofile: Add no profiling counters to the function, though inlining may bring some.
  memory: Says which kinds of memory the function may read and write.
  nofpclass: The value is poison if it is in one of these classes of floating-point number.
  optdebug: Optimise only as far as debugging does not suffer.
  writable: The dereferenceable bytes may also be written without a trap or a race.
  coro_only_destroy_when_complete: The coroutine is destroyed only after it has reached its last suspension point.
  dead_on_unwind: Nobody reads the memory if the call throws.
  range: The integer is poison unless it is at least the first bound and below the second.
  sanitize_numerical_stability: The sanitizer for floating-point errors instruments the function.
  initializes: The function writes these ranges of bytes before it reads them.
  hybrid_patchable: On Arm64EC, the function gets an x86-64 entry that can be patched.
  sanitize_realtime: RealtimeSanitizer reports anything in the function that may block.
  sanitize_realtime_blocking: RealtimeSanitizer counts the function as one that blocks.
  coro_elide_safe: The frame of the called coroutine may be put inside the caller's.
  noext: The integer is deliberately not widened.
  nodivergencesource: The result is the same in all threads whose arguments are the same.
  sanitize_type: TypeSanitizer instruments the function.
  captures: Says which parts of the pointer the callee may keep.
  dead_on_return: Nobody reads the memory after the call has returned.
  sanitize_alloc_token: The function's allocations are given tokens that tell their types apart.
  nocreateundeforpoison: The result is undef or poison only if an argument is.
  denormal_fpenv: Says how the function treats denormal results and operands.
  nooutline: Move no part of the function into another.
  flatten: Inline the calls that the function makes, wherever that is possible.
  noipa: Draw no conclusion about the function's calls from its body.

types:
  void: The result of what gives no value.
  half: An IEEE floating-point number of 16 bits.
  bfloat: A floating-point number of 16 bits with the exponent range of a float.
  float: An IEEE floating-point number of 32 bits.
  double: An IEEE floating-point number of 64 bits.
  x86_fp80: The x87 floating-point number of 80 bits.
  fp128: An IEEE floating-point number of 128 bits.
  ppc_fp128: PowerPC's floating-point number, which is the sum of two doubles.
  label: The type of a block.
  metadata: The type of metadata that is passed to an intrinsic.
  token: A value whose origin must stay known, so that no phi or select may hide it.
  x86_mmx: The content of an MMX register.
  x86_amx: The content of an AMX tile register.

nodes:
  DILocation: A line and a column of the source, in a scope.
  DIAssignID: Links a store to the debug records of its assignment.
  GenericDINode: A DWARF entry that has no node of its own.
  DISubrange: The bounds of one dimension of an array.
  DIGenericSubrange: The bounds of each dimension of an array whose rank is known only at run time.
  DISubrangeType: A type that holds a range of another's values.
  DIEnumerator: A named value of an enumeration.
  DIBasicType: A type that is built into the language, such as int.
  DIFixedPointType: A type of numbers with a fixed scale.
  DIStringType: A string type with a length, as in Fortran.
  DIDerivedType: A pointer, a qualified type, a typedef or a member, which is made from another type.
  DICompositeType: A struct, a class, a union, an array or an enumeration.
  DISubroutineType: The result and the parameter types of a function.
  DIFile: A source file and its folder.
  DICompileUnit: One run of the front end, with all that it declared.
  DISubprogram: A function of the source.
  DILexicalBlock: A nested scope inside a function.
  DILexicalBlockFile: A part of a scope that is in another file, or has a discriminator.
  DICommonBlock: A common block of Fortran.
  DINamespace: A namespace of the source.
  DIMacro: The definition of a macro, or its removal.
  DIMacroFile: An included file, with the macros that it defines.
  DIModule: A module of the source language.
  DITemplateTypeParameter: A type that a template was given.
  DITemplateValueParameter: A value that a template was given.
  DIGlobalVariable: A variable of the source that lives as long as the program.
  DILocalVariable: A local variable or a parameter of the source.
  DILabel: A label of the source.
  DIGlobalVariableExpression: Pairs a global variable of the source with the way to find its value.
  DIObjCProperty: A property of an Objective-C class.
  DIImportedEntity: A name or a namespace that a scope brings in, as by a using declaration.
  DIExpression: The DWARF operations that lead from a location to a variable's value.
  DIArgList: The values from which a variable's value is computed.

# The features that say which releases have a node of irregular syntax.
features: {DIArgList: argument-lists}

enums:
  Linkage:
    external: Other modules see the symbol; a variable with this word is defined in one of them.
    appending: The linker joins the arrays of this name into one.
    internal: Only this module sees the symbol, as with static in C.
    extern_weak: The symbol is defined elsewhere, and is null if it is not.
    common: The zeroed variable is merged with others of its name, as a tentative definition in C is.
    private: Only this module sees the symbol, and the object file does not list it.
    available_externally: The definition is only for the optimiser; the real one is elsewhere.
    weak: Another definition may replace this one, which is kept even if it is unused.
    weak_odr: Like weak, but all definitions are equivalent, so this one may be inlined.
    linkonce: Another definition may replace this one, which is dropped if it is unused.
    linkonce_odr: Like linkonce, but all definitions are equivalent, so this one may be inlined.
  Preemption:
    dso_preemptable: A symbol of another shared object may replace this one at run time.
    dso_local: The symbol resolves inside the same program or shared object.
  Visibility:
    default: Other shared objects see the symbol, and may override it.
    hidden: Other shared objects do not see the symbol.
    protected: Other shared objects see the symbol, but cannot override it.
  DLLStorage:
    dllimport: The symbol is reached through the import table of a DLL.
    dllexport: The DLL offers the symbol to others.
  ThreadModel:
    localdynamic: The thread-local variable is used only inside its own shared object.
    initialexec: The thread-local variable is in a module that is loaded when the program starts.
    localexec: The thread-local variable is defined and used in the executable itself.
  AddressUse:
    unnamed_addr: Only the content matters, so the global may share its address with an equal one.
    local_unnamed_addr: The global's address does not matter to this module.
  Selection:
    any: The linker keeps any one of the groups of this name.
    exactmatch: The groups of this name must have the same content.
    largest: The linker keeps the largest group of this name.
    nodeduplicate: The linker does not merge the groups of this name.
    noduplicates: The linker does not merge the groups of this name.
    samesize: The groups of this name must have the same size.
  Sanitizer:
    no_sanitize_address: AddressSanitizer leaves the variable alone.
    no_sanitize_hwaddress: The hardware-assisted AddressSanitizer leaves the variable alone.
    sanitize_memtag: The variable is guarded by Arm's memory tags.
    sanitize_address_dyninit: AddressSanitizer checks that the variable is not used before its constructor has run.
  Ordering:
    unordered: A read sees a whole value that was written, and nothing more is promised.
    monotonic: All threads agree on the order of the accesses to this address, as with C++'s relaxed.
    acquire: Later accesses see all that came before the release which this one reads from.
    release: Earlier accesses are seen by a thread that acquires what this one writes.
    acq_rel: The operation both acquires and releases.
    seq_cst: The operation acquires and releases, and all threads agree on one order of such operations.
  Atomic:
    xchg: Stores the operand.
    add: Stores the sum of the old value and the operand.
    sub: Stores the old value less the operand.
    and: Stores the bits that are set in both the old value and the operand.
    nand: Stores the bits that are not set in both the old value and the operand.
    or: Stores the bits that are set in the old value or the operand.
    xor: Stores the bits in which the old value and the operand differ.
    max: Stores the greater of two signed integers.
    min: Stores the lesser of two signed integers.
    umax: Stores the greater of two unsigned integers.
    umin: Stores the lesser of two unsigned integers.
    fadd: Stores the floating-point sum of the old value and the operand.
    fsub: Stores the old floating-point value less the operand.
    fmax: Stores the greater number, as llvm.maxnum picks it.
    fmin: Stores the lesser number, as llvm.minnum picks it.
    uinc_wrap: Counts up by one, or goes back to zero once the operand is reached.
    udec_wrap: Counts down by one, or goes to the operand from zero or from above it.
    usub_cond: Subtracts the operand, unless that would go below zero.
    usub_sat: Subtracts the operand, and stops at zero.
    fmaximum: Stores the greater number, or a NaN if either is one.
    fminimum: Stores the lesser number, or a NaN if either is one.
    fmaximumnum: Stores the greater number, and passes over a NaN.
    fminimumnum: Stores the lesser number, and passes over a NaN.
  IntPredicate:
    eq: The operands are equal.
    ne: The operands differ.
    ugt: The first is greater, as an unsigned number.
    uge: The first is greater or equal, as an unsigned number.
    ult: The first is less, as an unsigned number.
    ule: The first is less or equal, as an unsigned number.
    sgt: The first is greater, as a signed number.
    sge: The first is greater or equal, as a signed number.
    slt: The first is less, as a signed number.
    sle: The first is less or equal, as a signed number.
  FloatPredicate:
    "false": Never holds.
    oeq: Neither is a NaN, and they are equal.
    ogt: Neither is a NaN, and the first is greater.
    oge: Neither is a NaN, and the first is greater or equal.
    olt: Neither is a NaN, and the first is less.
    ole: Neither is a NaN, and the first is less or equal.
    one: Neither is a NaN, and they differ.
    ord: Neither is a NaN.
    uno: One or both are a NaN.
    ueq: One is a NaN, or they are equal.
    ugt: One is a NaN, or the first is greater.
    uge: One is a NaN, or the first is greater or equal.
    ult: One is a NaN, or the first is less.
    ule: One is a NaN, or the first is less or equal.
    une: One is a NaN, or they differ.
    "true": Always holds.
  TailKind:
    tail: The callee does not touch the caller's stack, so the call may reuse its frame.
    musttail: The call must reuse the caller's frame.
    notail: The call must not reuse the caller's frame.
  CallConv:
    ccc: The target's convention for C, which is the default.
    fastcc: Whatever is fastest on the target, with no regard for an ABI.
    coldcc: For functions that are seldom called, and so disturb few of the caller's registers.
    ghccc: The Glasgow Haskell Compiler's, which passes all in registers and saves none.
    webkit_jscc: WebKit's for JavaScript, which passes arguments on the stack.
    anyregcc: For patch points, whose arguments may be in any registers.
    preserve_mostcc: The callee saves nearly all general registers.
    preserve_allcc: The callee saves nearly all registers, with the floating-point ones.
    swiftcc: Swift's convention.
    cxx_fast_tlscc: For the functions that give access to C++'s thread-local variables.
    tailcc: Like fastcc, and every call in tail position reuses its caller's frame.
    cfguard_checkcc: For the function that checks a call's target under Windows Control Flow Guard.
    swifttailcc: Like swiftcc, but the callee pops its arguments, so that tail calls are certain.
    preserve_nonecc: The callee saves no general registers.
    x86_stdcallcc: The Win32 API's, in which the callee pops its arguments.
    x86_fastcallcc: Like x86_stdcallcc, with the first two arguments in ECX and EDX.
    arm_apcscc: Arm's old procedure call standard.
    arm_aapcscc: Arm's procedure call standard, with floating-point values in integer registers.
    arm_aapcs_vfpcc: Arm's procedure call standard, with floating-point values in their own registers.
    msp430_intrcc: For an interrupt handler on the MSP430.
    x86_thiscallcc: Microsoft's for methods, with the object in ECX.
    ptx_kernel: For a PTX kernel, which the host launches.
    ptx_device: For a PTX function that the device calls.
    spir_func: For a SPIR function that is no kernel.
    spir_kernel: For a SPIR kernel, which the host launches.
    intel_ocl_bicc: For the built-in functions of Intel's OpenCL.
    x86_64_sysvcc: The System V convention for x86-64, on any system.
    win64cc: The convention of 64-bit Windows, on any system.
    x86_vectorcallcc: Microsoft's for passing vectors in SSE registers.
    hhvmcc: For code that the HipHop Virtual Machine has translated.
    hhvm_ccc: For the C helpers of the HipHop Virtual Machine.
    x86_intrcc: For an interrupt or exception handler on x86.
    avr_intrcc: For an AVR interrupt handler that lets other interrupts in.
    avr_signalcc: For an AVR interrupt handler that keeps other interrupts out.
    amdgpu_vs: For a vertex shader on an AMD GPU.
    amdgpu_gs: For a geometry shader on an AMD GPU.
    amdgpu_ps: For a pixel shader on an AMD GPU.
    amdgpu_cs: For a compute shader on an AMD GPU.
    amdgpu_kernel: For a kernel on an AMD GPU, which the host launches.
    x86_regcallcc: Intel's for passing as much as possible in registers.
    amdgpu_hs: For a hull shader on an AMD GPU.
    amdgpu_ls: For a vertex shader that feeds tessellation on an AMD GPU.
    amdgpu_es: For the stage that feeds a geometry shader on an AMD GPU.
    aarch64_vector_pcs: For AArch64 functions that save more of the Neon registers.
    aarch64_sve_vector_pcs: For AArch64 functions that pass and save SVE registers.
    amdgpu_gfx: For a function that graphics shaders call on an AMD GPU.
    aarch64_sme_preservemost_from_x0: For SME support routines that save most registers from X0 on.
    aarch64_sme_preservemost_from_x1: For SME support routines that save most registers from X1 on.
    aarch64_sme_preservemost_from_x2: For SME support routines that save most registers from X2 on.
    amdgpu_cs_chain: For an AMD GPU function that llvm.amdgcn.cs.chain jumps to, and that never returns.
    amdgpu_cs_chain_preserve: Like amdgpu_cs_chain, but more vector registers keep their values.
    m68k_rtdcc: For the 68000 family, where the callee pops its arguments with rtd.
    graalcc: GraalVM's, which reserves two registers.
    riscv_vector_cc: For RISC-V functions that pass and save vector registers.
    riscv_vls_cc: For RISC-V functions that pass fixed vectors in vector registers.
    amdgpu_gfx_whole_wave: For an AMD GPU function that runs with all lanes turned on.
    cheriot_compartmentcallcc: For a call into another CHERIoT compartment.
    cheriot_compartmentcalleecc: For the entry of a CHERIoT compartment.
    cheriot_librarycallcc: For a call of a shared CHERIoT library.

# The enums whose words are no keywords and need no sentence, with what follows each word. Those of nodes' fields are listed anyway.
listed: {Operation: "", UnwindTable: "", Access: "", Location: ":", Capture: "", FloatClass: "", Denormal: ""}

# The words of irregular syntax, under the place where they stand.
words:
  at the top level:
    define: Starts a function that has a body.
    declare: Starts a function whose body is elsewhere.
    attributes: Defines a numbered group of function attributes.
    target: Starts the module's triple or data layout or, with brackets, a type that only a target knows.
    source_filename: Names the file that the front end compiled.
    module: With asm, adds assembly to the output, outside any function.
    deplibs: Lists libraries, and is ignored.
    uselistorder_bb: Gives the order in which LLVM lists the uses of a block.
  at the top level, or last in a body:
    uselistorder: Gives the order in which LLVM lists the uses of a value.
  after `target`:
    triple: Names the processor, the vendor and the system that the code is for.
    datalayout: Gives the byte order, and the sizes and alignments of types.
  in the definition of a type:
    type: Gives a name to a type.
    opaque: A struct whose fields are not known.
  before a metadata node:
    distinct: The node is never merged with an equal one.
  after `$name =`, or in the header of a global:
    comdat: A group of globals that the linker keeps or drops together.
  in the header of a global:
    global: Defines or declares a variable.
    constant: Defines or declares a variable that is never written.
    alias: Gives another name to the address of a global.
    ifunc: A function whose address a resolver picks when the program is loaded.
    thread_local: Each thread has a copy of its own.
    externally_initialized: Something outside the module may write the variable before the program starts.
    section: Names the section of the object file that holds the global.
    partition: Names the loadable part of the program that holds the global.
    code_model: Says how far from the code the variable may lie.
  after the parameters of a function:
    prefalign: Gives an alignment that the function should have, but does not need.
    gc: Names the garbage collector's strategy.
    prefix: Puts data just before the function's entry.
    prologue: Puts bytes at the function's entry, which run before its code.
    personality: Names the function that decides how exceptions are handled here.
  on a variable, an alloca or a memory access:
    align: The address is a multiple of this many bytes.
  before the result type of a function or a call:
    cc: Gives a calling convention by its number.
  in a type:
    ptr: A pointer, which does not say what it points to.
    x: Parts the length of an array or a vector from the type of its elements.
    vscale: The length of the vector is multiplied by a number that is fixed only at run time.
  in a pointer type, or on a global, an alloca or a call:
    addrspace: Picks one of the target's numbered kinds of memory.
  as a constant:
    "true": The i1 that is 1.
    "false": The i1 that is 0.
    "null": The pointer whose bits are all zero, or the absence of metadata.
    none: The empty token.
    undef: Any bits at all, which may differ at each use.
    poison: The result of a broken promise, which spreads to what uses it, and is undefined behaviour to branch on.
    zeroinitializer: The value of any type whose bits are all zero.
    splat: A vector that has one value in all its lanes.
    c: Starts an array of bytes that is written as a string.
    blockaddress: The address of a block, for indirectbr.
    dso_local_equivalent: A function that does what the named one does, and lies in the same shared object.
    no_cfi: The function's own address, and not that of its entry in a control-flow integrity table.
    ptrauth: A pointer that is signed with a key and a discriminator.
  in a constant getelementptr:
    inrange: Limits the memory that may be accessed through the result.
  as a callee, or after `module`:
    asm: Starts assembly that is given as a string.
  after `asm`:
    sideeffect: The assembly does more than its constraints say, so it must stay.
    alignstack: The stack is aligned before the assembly runs.
    inteldialect: The assembly is in Intel's syntax.
  before an atomic ordering:
    syncscope: Limits the threads with which the operation synchronises.
  in a landingpad:
    catch: Names a type of exception that the block handles.
    filter: Lists the types of exception that may pass; any other enters the block.
  in a cast, an invoke, a callbr or a funclet's terminator:
    to: Comes before the type that is made, or the place where control goes on.
  in an invoke, a catchswitch, a cleanupret or inline assembly:
    unwind: Comes before the place where an exception goes or, after asm, says that the assembly may throw.
  after `unwind to`:
    caller: The exception leaves the function.
  in a catchswitch, a catchpad or a cleanuppad:
    within: Names the pad that encloses this one.
  in a catchret or a cleanupret:
    from: Names the pad that ends here.
