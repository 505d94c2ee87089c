package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llvet/llvet/gen/internal/model"
)

// probe is an operation, under the name by which runtime/codegen looks it up.
type probe struct {
	name string
	// modules are ways to use it. The first that any CPU compiles counts.
	modules []string
	// generic says that it is not the target's own, so that it may well fail everywhere.
	generic bool
}

// triples lists where to try the probe. What is generic may depend on the system.
func (p probe) triples(survey model.Survey) []string {
	if p.generic {
		return slices.Concat(survey.Triples, survey.Systems)
	}
	if survey.Narrow != "" && !strings.Contains(p.modules[0], "i64") {
		return []string{survey.Narrow}
	}
	return survey.Triples
}

// isRefusedAsWritten reports whether a probe that nothing compiles is to be believed.
// If it is the target's own intrinsic, the probe has not found the arguments that it wants.
func (p probe) isRefusedAsWritten(generator codeGenerator, s setting) bool {
	return p.generic && generator.ask(s, p.modules[0]) == refuses
}

// function wraps an instruction, whose operands are %a0, %a1 and so on, and keeps its result.
func function(survey model.Survey, result, instruction string, operands ...string) string {
	out := fmt.Sprintf("ptr addrspace(%d) %%out", survey.Space)
	params, body := []string{out}, ""
	for i, t := range operands {
		if survey.Loads {
			body += fmt.Sprintf("  %%a%d = load volatile %s, %s\n", i, t, out)
		} else {
			params = append(params, fmt.Sprintf("%s %%a%d", t, i))
		}
	}
	switch {
	case result == "void":
		body += "  " + instruction + "\n"
	case strings.HasPrefix(result, "{") && strings.Contains(result, "vscale"):
		first, _, _ := strings.Cut(result[1:], ",")
		body += fmt.Sprintf("  %%r = %s\n  %%first = extractvalue %s %%r, 0\n  store %s %%first, %s\n", instruction, result, first, out)
	default:
		body += fmt.Sprintf("  %%r = %s\n  store %s %%r, %s\n", instruction, result, out)
	}
	return fmt.Sprintf("define %s void @f(%s) {\n%s  ret void\n}\n", survey.Convention, strings.Join(params, ", "), body)
}

// probeList collects the generic probes of one target.
type probeList struct {
	survey model.Survey
	probes []probe
}

func (l *probeList) module(name, text string) {
	l.probes = append(l.probes, probe{name, []string{text}, true})
}

func (l *probeList) instruction(name, result, instruction string, operands ...string) {
	l.module(name, function(l.survey, result, instruction, operands...))
}

var (
	integers = typesNamed("i8 i16 i32 i64 i128")
	floats   = typesNamed("f16 bf16 f32 f64 f80 f128 ppcf128")
)

func genericProbes(spec *model.Spec, survey model.Survey, release model.Releases) []probe {
	l := &probeList{survey: survey}
	l.arithmetic()
	l.atomics(spec, release)
	l.calls(spec, release)
	l.constraints()
	l.module("alloca.dynamic", "define void @f(i32 %n) {\n  %p = alloca i8, i32 %n\n  store volatile i8 0, ptr %p\n  ret void\n}\n")
	l.module("thread_local.defined", "@g = thread_local global i32 0\n"+function(survey, "i32", "load i32, ptr @g"))
	l.module("thread_local.declared", "@g = external thread_local global i32\n"+function(survey, "i32", "load i32, ptr @g"))
	l.module("sspreq", "define void @f() sspreq {\n  %p = alloca i8\n  store volatile i8 0, ptr %p\n  ret void\n}\n")
	l.module("indirectbr", "define i32 @f(ptr %p) {\n  indirectbr ptr %p, [label %a, label %b]\na:\n  ret i32 1\nb:\n  ret i32 2\n}\n"+
		"@g = global [2 x ptr] [ptr blockaddress(@f, %a), ptr blockaddress(@f, %b)]\n")
	return l.probes
}

func (l *probeList) arithmetic() {
	binary := func(opcodes string, types []valueType) {
		for opcode := range strings.FieldsSeq(opcodes) {
			for _, t := range types {
				l.instruction(opcode+"."+t.suffix(), t.String(), fmt.Sprintf("%s %v %%a0, %%a1", opcode, t), t.String(), t.String())
			}
		}
	}
	cast := func(opcodes string, sources, results []valueType) {
		for opcode := range strings.FieldsSeq(opcodes) {
			for _, from := range sources {
				for _, to := range results {
					l.instruction(opcode+"."+from.suffix()+"."+to.suffix(), to.String(), fmt.Sprintf("%s %v %%a0 to %v", opcode, from, to), from.String())
				}
			}
		}
	}
	binary("sdiv srem udiv urem", integers)
	binary("fadd fsub fmul fdiv frem", floats)
	for _, t := range floats {
		l.instruction("fcmp."+t.suffix(), "i1", fmt.Sprintf("fcmp olt %v %%a0, %%a1", t), t.String(), t.String())
	}
	cast("fpext fptrunc", floats, floats)
	cast("fptosi fptoui", floats, integers)
	cast("sitofp uitofp", integers, floats)
}

func (l *probeList) atomics(spec *model.Spec, release model.Releases) {
	for _, t := range slices.Concat(integers, floats[:4]) {
		align := t.bits() / 8
		for _, ordering := range []string{"monotonic", "acquire", "release", "seq_cst"} {
			l.instruction("load."+ordering+"."+t.suffix(), t.String(), fmt.Sprintf("load atomic %v, ptr %%a0 %s, align %d", t, ordering, align), "ptr")
			l.instruction("store."+ordering+"."+t.suffix(), "void", fmt.Sprintf("store atomic %v %%a1, ptr %%a0 %s, align %d", t, ordering, align), "ptr", t.String())
		}
		l.instruction("cmpxchg."+t.suffix(), fmt.Sprintf("{%v, i1}", t), fmt.Sprintf("cmpxchg ptr %%a0, %v %%a1, %[1]v %%a2 monotonic monotonic", t), "ptr", t.String(), t.String())
		for _, operation := range wordsOf(spec.Enum("Atomic"), release) {
			// One whose result is not used may have an instruction of its own.
			instruction := fmt.Sprintf("atomicrmw %s ptr %%a0, %v %%a1 monotonic", operation, t)
			l.instruction("atomicrmw."+operation+"."+t.suffix(), "void", instruction, "ptr", t.String())
		}
	}
	l.instruction("fence", "void", "fence seq_cst")
}

func (l *probeList) calls(spec *model.Spec, release model.Releases) {
	for _, convention := range wordsOf(spec.Enum("CallConv"), release) {
		for _, form := range []struct{ name, param, argument string }{{"bare", "", ""}, {"arguments", "i32", "i32 1"}} {
			name := convention + "." + form.name
			l.module("define."+name, fmt.Sprintf("define %s void @f(%s) {\n  ret void\n}\n", convention, form.param))
			l.module("call."+name, fmt.Sprintf("declare %s void @g(%s)\ndefine void @f() {\n  call %[1]s void @g(%[3]s)\n  ret void\n}\n", convention, form.param, form.argument))
		}
	}
	l.module("define.variadic", "define void @f(i32, ...) {\n  ret void\n}\n")
	l.module("musttail", "declare i32 @g(i32)\ndefine i32 @f(i32 %a) {\n  %r = musttail call i32 @g(i32 %a)\n  ret i32 %r\n}\n")
	l.module("bundle.kcfi", "define void @f(ptr %p) {\n  call void %p() [\"kcfi\"(i32 1)]\n  ret void\n}\n")
}

func (l *probeList) constraints() {
	types := typesNamed("i8 i16 i32 i64 f16 f32 f64 v16i8 v8i16 v4i32 v2i64 v4f32 v2f64 v32i8 v16i16 v8i32 v4i64 v8f32 v4f64 v64i8 v32i16 v16i32 v8i64 v16f32 v8f64 v32i32 v32f32")
	for code := range strings.FieldsSeq(l.survey.Constraints) {
		for _, t := range types {
			l.instruction("output."+code+"."+t.suffix(), t.String(), fmt.Sprintf(`call %v asm sideeffect "", "=%s"()`, t, code))
			l.instruction("input."+code+"."+t.suffix(), "void", fmt.Sprintf(`call void asm sideeffect "", "%s"(%v %%a0)`, code, t), t.String())
		}
	}
}

// wordsOf lists the words that a release has of an enum.
func wordsOf(enum *model.Enum, release model.Releases) (words []string) {
	for _, value := range enum.Values {
		if value.Value.Releases&release != 0 && !value.Value.Implied {
			words = append(words, value.Key.Value)
		}
	}
	return words
}
