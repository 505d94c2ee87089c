// The oracle answers questions with LLVM's code generators, as llc -filetype=null would,
// but without a process for each. It reads lines with tabs between their fields:
//
//   describe TRIPLE                     lists "feature NAME IMPLIED..." and "cpu NAME IMPLIED...", then "end"
//   compile TRIPLE CPU FEATURES LENGTH  reads so many bytes of IR, and says "compiles", "refuses" or "invalid"
//
// A child process answers, so that a crash or a hang is a refusal and costs only a fork. The
// arguments are a triple and CPUs, whose code generators are set up once for all children.
#include <csetjmp>
#include <iostream>
#include <map>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "llvm/AsmParser/Parser.h"
#include "llvm-c/Core.h"
#include "llvm-c/Analysis.h"
#include "llvm-c/ErrorHandling.h"
#include "llvm-c/Target.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

static std::jmp_buf afterFatalError;
static bool refused;

static const Target *targetOf(const Triple &triple) {
  std::string error;
  return TargetRegistry::lookupTarget(triple, error);
}

static void describe(const Triple &triple) {
  MCSubtargetInfo *info = targetOf(triple)->createMCSubtargetInfo(triple, "", "");
  auto list = [&](const char *what, const char *name, const FeatureBitset &implied) {
    std::cout << what << ' ' << name;
    for (const auto &feature : info->getAllProcessorFeatures())
      if (implied[feature.Value])
        std::cout << ' ' << feature.Key;
    std::cout << '\n';
  };
  for (const auto &feature : info->getAllProcessorFeatures())
    list("feature", feature.Key, feature.Implies.getAsBitset());
  for (const auto &cpu : info->getAllProcessorDescriptions())
    list("cpu", cpu.Key, cpu.Implies.getAsBitset());
  std::cout << "end" << std::endl;
}

static TargetMachine *machineFor(const std::string &name, const std::string &cpu, const std::string &features) {
  static std::map<std::string, TargetMachine *> machines;
  TargetMachine *&machine = machines[name + ' ' + cpu + ' ' + features];
  Triple triple(name);
  if (!machine)
    machine = targetOf(triple)->createTargetMachine(triple, cpu, features, TargetOptions(), std::nullopt);
  return machine;
}

// limitTime ends the process once it has computed so long.
static void limitTime(timeval limit) {
  itimerval timer = {{}, limit};
  setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

static const char *compile(const std::string &triple, const std::string &cpu, const std::string &features, const std::string &text) {
  // What the abandoned question holds is leaked, which ends with the child.
  if (setjmp(afterFatalError))
    return "refuses";
  refused = false;
  TargetMachine *machine = machineFor(triple, cpu, features);
  LLVMContextRef context = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(context, [](LLVMDiagnosticInfoRef info, void *) { refused |= LLVMGetDiagInfoSeverity(info) == LLVMDSError; }, nullptr);
  std::string header = "target triple = \"" + triple + "\"\ntarget datalayout = \"" + machine->createDataLayout().getStringRepresentation() + "\"\n";
  SMDiagnostic error;
  Module *module = parseAssemblyString(header + text, error, *reinterpret_cast<LLVMContext *>(context)).release();
  const char *answer = "invalid";
  if (module && !LLVMVerifyModule(reinterpret_cast<LLVMModuleRef>(module), LLVMReturnStatusAction, nullptr)) {
    raw_null_ostream nowhere;
    legacy::PassManager passes;
    machine->addPassesToEmitFile(passes, nowhere, nullptr, CodeGenFileType::Null);
    // Setting up for a CPU takes its time, but then one call of an intrinsic takes milliseconds, or for ever.
    machine->getSubtargetImpl(*module->getFunction("f"));
    const long shortLimit = 150000;
    if (text.find("@llvm.") != std::string::npos)
      limitTime({0, shortLimit});
    passes.run(*module);
    answer = refused ? "refuses" : "compiles";
  }
  LLVMContextDispose(context);
  return answer;
}

// The exit codes of a child that has not failed.
enum { endOfInput = 100, retired };

static int serve() {
  const int mostQuestions = 1500, mostSeconds = 5;
  for (int asked = 0; asked < mostQuestions; asked++) {
    std::string command, triple, cpu, features, length;
    if (!std::getline(std::cin, command, '\t'))
      return endOfInput;
    if (command == "describe") {
      std::getline(std::cin, triple);
      describe(Triple(triple));
      continue;
    }
    std::getline(std::cin, triple, '\t');
    std::getline(std::cin, cpu, '\t');
    std::getline(std::cin, features, '\t');
    std::getline(std::cin, length);
    std::string text(std::stoi(length), ' ');
    std::cin.read(text.data(), text.size());
    limitTime({mostSeconds, 0});
    std::cout << compile(triple, cpu, features, text) << std::endl;
    limitTime({});
  }
  return retired;
}

int main(int count, char **arguments) {
  LLVMInitializeAllTargetInfos();
  LLVMInitializeAllTargets();
  LLVMInitializeAllTargetMCs();
  LLVMInitializeAllAsmPrinters();
  LLVMInitializeAllAsmParsers();
  LLVMInstallFatalErrorHandler([](const char *) { std::longjmp(afterFatalError, 1); });
  for (int i = 2; i < count; i++)
    compile(arguments[1], arguments[i], "", "define void @f() { ret void }");
  for (;;) {
    if (fork() == 0)
      _exit(serve());
    int status;
    if (wait(&status) < 0)
      return 1;
    if (WIFEXITED(status) && WEXITSTATUS(status) == endOfInput)
      return 0;
    if (!WIFEXITED(status) || WEXITSTATUS(status) != retired)
      std::cout << "refuses" << std::endl;
  }
}
