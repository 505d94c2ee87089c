# Functions of C's library and runtimes, and the intrinsics that stand for them.
# docs/spec.md explains the words.

functions:
  malloc valloc: {signature: (size length) ptr, traits: [allocates, unwritten]}
  _Znwm _Znam _Znwj _Znaj: {signature: (size length) ptr, traits: [allocates, unwritten]}
  aligned_alloc: {signature: "(alignment size, size length) ptr", traits: [allocates, unwritten]}
  calloc: {signature: "(count length, size length) ptr", traits: allocates}
  realloc: {signature: "(block ptr, size length) ptr", traits: allocates}
  free: {signature: (block ptr), traits: inert}

  memcpy: {signature: "(to target, from source, count length) ptr", traits: disjoint}
  memmove: (to target, from source, count length) ptr
  memset: (to target, byte char, count length) ptr
  memcmp: (left source, right source, count length) int
  memchr: (bytes ptr, byte char, count size) ptr
  llvm.memcpy llvm.memcpy.inline: {signature: "(to target, from source, count length)", traits: disjoint}
  llvm.memmove: (to target, from source, count length)
  llvm.memset llvm.memset.inline: (to target, byte char, count length)
  llvm.memcpy.element.unordered.atomic llvm.memmove.element.unordered.atomic: (to target, from source, count length)
  llvm.memset.element.unordered.atomic: (to target, byte char, count length)
  llvm.lifetime.start llvm.lifetime.end: {signature: (), traits: inert}
  llvm.stackrestore: {signature: (), traits: rewinds}

  strlen: (text string) size
  strcmp strcoll strcasecmp: (left string, right string) int
  strncmp: (left ptr, right ptr, count size) int
  strcpy stpcpy strcat: (to target, from string) ptr
  strncpy: (to target, from ptr, count length) ptr
  strncat: (to target, from ptr, count size) ptr
  strdup: (text string) ptr
  strchr strrchr: (text string, byte char) ptr
  strstr strpbrk: (text string, sought string) ptr
  strspn strcspn: (text string, set string) size
  strerror: (number int) ptr
  getenv: (name string) ptr
  atoi: (text string) int
  atol: (text string) long
  atoll: (text string) i64
  atof: (text string) double
  strtol strtoul: (text string, end ptr, base int) long
  strtoll strtoull: (text string, end ptr, base int) i64
  strtod: (text string, end ptr) double

  printf: {signature: "(format format, ...) int", traits: acts}
  fprintf: {signature: "(stream ptr, format format, ...) int", traits: acts}
  dprintf: {signature: "(descriptor int, format format, ...) int", traits: acts}
  sprintf: (to target, format format, ...) int
  snprintf: (to ptr, room size, format format, ...) int
  asprintf: (result target, format format, ...) int
  __printf_chk: {signature: "(flag int, format format, ...) int", traits: acts}
  __fprintf_chk: {signature: "(stream ptr, flag int, format format, ...) int", traits: acts}
  scanf __isoc99_scanf __isoc23_scanf: {signature: "(format pattern, ...) int", traits: acts}
  fscanf __isoc99_fscanf __isoc23_fscanf: {signature: "(stream ptr, format pattern, ...) int", traits: acts}
  sscanf __isoc99_sscanf __isoc23_sscanf: (text string, format pattern, ...) int
  puts: {signature: (text string) int, traits: acts}
  fputs: {signature: "(text string, stream ptr) int", traits: acts}
  perror: {signature: "(text string?)", traits: acts}
  putchar: {signature: (byte char) int, traits: acts}
  fputc putc: {signature: "(byte char, stream ptr) int", traits: acts}
  getchar: {signature: () int, traits: acts}
  fgetc getc fflush fclose: {signature: (stream ptr) int, traits: acts}
  fgets: {signature: "(to target, room int, stream ptr) ptr", traits: acts}
  fopen: {signature: "(path string, mode string) ptr", traits: acts}
  fread: {signature: "(to target, size size, count size, stream ptr) size", traits: acts}
  fwrite: {signature: "(from source, size length, count length, stream ptr) size", traits: acts}
  system: {signature: "(command string?) int", traits: acts}

  exit _Exit _exit: (status char)
  abort: ()
  rand: {signature: () int, traits: acts}
  srand: {signature: (seed int), traits: acts}
  qsort: (items ptr, count size, size size, compare ptr)
  abs toupper tolower: (value int) int
  labs: (value long) long
  llabs: (value i64) i64

  sin cos tan asin acos atan sinh cosh tanh exp exp2 log2 log10 sqrt cbrt fabs floor ceil round trunc: (x double) double
  pow atan2 fmod hypot fmin fmax: (x double, y double) double
  sinf cosf tanf asinf acosf atanf expf exp2f logf log2f log10f sqrtf fabsf floorf ceilf roundf truncf: (x float) float
  powf atan2f fmodf hypotf fminf fmaxf: (x float, y float) float

  # Windows passes more arguments to some of these.
  setjmp _setjmp _setjmpex _setjmp3 sigsetjmp __sigsetjmp getcontext vfork: {traits: twice}
  longjmp _longjmp siglongjmp: (state ptr, value int)
  __cxa_throw __cxa_rethrow _Unwind_Resume _CxxThrowException: {traits: throws}
