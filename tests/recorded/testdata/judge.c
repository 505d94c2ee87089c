// Gives one LLVM release's verdict on many modules, through its C API.
//
//   judge verify        prints a letter for each module: v(alid), d(ebug info dropped), i(nvalid), or ? for a crash
//   judge reread        the same, for the bitcode that LLVM writes from each module
//   judge write FILE    as verify, and saves the bitcode of a valid module
//
// On standard input, each module follows a line with its length in bytes. One child
// process takes them in turn, and another goes on wherever LLVM ends it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// Declared here, so that a release is of use without its headers.
void *LLVMContextCreate(void);
void LLVMContextDispose(void *context);
void LLVMContextSetDiagnosticHandler(void *context, void (*handler)(void *info, void *), void *);
char *LLVMGetDiagInfoDescription(void *info);
int LLVMGetDiagInfoSeverity(void *info);
void LLVMInstallFatalErrorHandler(void (*handler)(const char *reason));
void *LLVMCreateMemoryBufferWithMemoryRangeCopy(const char *data, size_t length, const char *name);
int LLVMParseIRInContext(void *context, void *buffer, void **module, char **message);
int LLVMVerifyModule(void *module, int action, char **message);
void *LLVMWriteBitcodeToMemoryBuffer(void *module);
int LLVMWriteBitcodeToFile(void *module, const char *path);

enum { SEVERITY_ERROR = 0, RETURN_STATUS = 2, SECONDS = 20 };

struct source {
  char *data;
  size_t length;
};

static char *verdict; // of the module in hand, in memory that the parent shares
static int dropped;

static void refuse(const char *reason) {
  *verdict = 'i';
  _exit(0);
}

static void diagnose(void *info, void *unused) {
  char *text = LLVMGetDiagInfoDescription(info);
  if (LLVMGetDiagInfoSeverity(info) == SEVERITY_ERROR) refuse(text);
  if (strstr(text, "invalid debug info")) dropped = 1;
}

static void *new_context(void) {
  void *context = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(context, diagnose, NULL);
  return context;
}

// Returns the module, or NULL if the reader or the verifier refuses it.
static void *load(void *context, void *buffer) {
  void *module;
  char *message;
  if (LLVMParseIRInContext(context, buffer, &module, &message)) return NULL;
  return LLVMVerifyModule(module, RETURN_STATUS, &message) ? NULL : module;
}

static void judge(struct source source, int reread, const char *out) {
  *verdict = '?';
  dropped = 0;
  alarm(SECONDS);
  void *context = new_context();
  void *module = load(context, LLVMCreateMemoryBufferWithMemoryRangeCopy(source.data, source.length, "case"));
  if (module && reread) {
    void *other = new_context();
    module = load(other, LLVMWriteBitcodeToMemoryBuffer(module));
    LLVMContextDispose(other);
  }
  if (module && out && LLVMWriteBitcodeToFile(module, out)) return;
  *verdict = !module ? 'i' : dropped ? 'd' : 'v';
  LLVMContextDispose(context);
}

int main(int argc, char **argv) {
  if (argc < 2) return 2;
  struct source *sources = NULL;
  size_t count = 0, length;
  while (scanf("%zu", &length) == 1 && getchar() == '\n') {
    sources = realloc(sources, (count + 1) * sizeof *sources);
    sources[count] = (struct source){malloc(length), length};
    if (fread(sources[count].data, 1, length, stdin) != length) return 1;
    count++;
  }

  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  LLVMInstallFatalErrorHandler(refuse);
  char *verdicts = mmap(NULL, count + 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (verdicts == MAP_FAILED) return 1;
  while (strlen(verdicts) < count) {
    pid_t child = fork();
    if (child < 0) return 1;
    if (child == 0) {
      for (size_t i = strlen(verdicts); i < count; i++) {
        verdict = &verdicts[i];
        judge(sources[i], strcmp(argv[1], "reread") == 0, argv[2]);
      }
      _exit(0);
    }
    wait(NULL);
  }
  fputs(verdicts, stdout);
}
