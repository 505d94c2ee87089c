package tests

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	llvm "github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

// author writes a random function with slips in its names and numbers, and knows what each use means.
// Values and blocks are known by tags, which the text has as constants.
type author struct {
	*rapid.T
	text strings.Builder
	// next is the number that the author would give next, and skips says that it may be passed over.
	next  int
	skips bool
	tags  int
	// values holds how the text names each i32 so far, by its tag.
	values map[int]string
	// meant holds the tag of what each tagged instruction uses.
	meant map[int]int
}

func (a *author) choose(what string, count int) int {
	return rapid.IntRange(0, count-1).Draw(a.T, what)
}

func (a *author) tag() int {
	a.tags++
	return a.tags
}

func (a *author) number() string {
	a.next++
	return fmt.Sprint(a.next - 1)
}

func (a *author) statedNumber() string {
	if a.skips {
		a.next += a.choose("gap", 3)
	}
	return a.number()
}

// result returns what stands before an instruction with a result, and how its uses name it.
func (a *author) result(tag int) (start, name string) {
	switch a.choose("naming", 6) {
	case 0, 1:
		return "", "%" + a.number()
	case 2:
		name = fmt.Sprintf(rapid.SampledFrom([]string{"%%v%d", "%%is?%d", "%%%dth", `%%"%d"`}).Draw(a.T, "name"), tag)
	default:
		name = "%" + a.statedNumber()
	}
	return name + " = ", name
}

// use returns the operands of an instruction with a tag.
func (a *author) use(tag int) string {
	a.meant[tag] = rapid.SampledFrom(slices.Sorted(maps.Keys(a.values))).Draw(a.T, "used")
	return fmt.Sprintf("(i32 %d, i32 %s)", tag, a.values[a.meant[tag]])
}

func (a *author) statement() {
	tag := a.tag()
	switch a.choose("statement", 8) {
	case 0:
		fmt.Fprintf(&a.text, "  %%%s = call void @log%s\n", a.statedNumber(), a.use(tag))
	case 1:
		fmt.Fprintf(&a.text, "  %s = call void @log%s\n", rapid.SampledFrom([]string{"%unused", `%"unused"`}).Draw(a.T, "name"), a.use(tag))
	case 2:
		fmt.Fprintf(&a.text, "  call void (i32, ...)%s @note%s\n", rapid.SampledFrom([]string{"", "*"}).Draw(a.T, "star"), a.use(tag))
	case 3:
		number, label := a.number(), ""
		if a.choose("labelled", 2) == 1 {
			label = number + ":\n"
		}
		// A block is known by its first instruction.
		a.meant[-tag] = tag
		fmt.Fprintf(&a.text, "  br label %%%s\n%s  call void @log%s\n", number, label, a.use(tag))
	default:
		operands := a.use(tag)
		start, name := a.result(tag)
		callee := rapid.SampledFrom([]string{"i32 @make", "i32 @make", "i32 (i32, ...)* @print"}).Draw(a.T, "callee")
		fmt.Fprintf(&a.text, "  %scall %s%s\n", start, callee, operands)
		a.values[tag] = name
	}
}

func (a *author) module() string {
	a.text.WriteString("declare void @log(i32, i32)\ndeclare void @note(i32, ...)\ndeclare i32 @make(i32, i32)\ndeclare i32 @print(i32, ...)\n")
	a.text.WriteString("define void @f(i32 %0) {\n")
	a.values, a.meant, a.next = map[int]string{0: "%0"}, map[int]int{}, 2
	forgetsEntry := a.choose("forgets the entry block", 3) == 0
	if forgetsEntry {
		a.next--
	}
	a.skips = !forgetsEntry && a.choose("skips", 2) == 0
	for range rapid.IntRange(1, 8).Draw(a.T, "statements") {
		a.statement()
	}
	if forgetsEntry {
		// Only a number that the text states can show that.
		fmt.Fprintf(&a.text, "  %%%s = call i32 @make%s\n", a.number(), a.use(a.tag()))
	}
	return a.text.String() + "  ret void\n}\n"
}

// resolvedUses returns what author.meant holds, as a module has it.
func resolvedUses(m *llvm.Module) map[int]int {
	integers := func(call llvm.Value) (values []llvm.Value) {
		for use := range call.Operands() {
			if !use.Value.AsFunction().Exists() {
				values = append(values, use.Value)
			}
		}
		return values
	}
	tagOf := func(v llvm.Value) int {
		if v.Op() != op.Call {
			return 0
		}
		return int(integers(v)[0].Int().Int64())
	}
	uses, insts := map[int]int{}, slices.Collect(m.Function("f").Instructions())
	for i, inst := range insts {
		switch inst.Op() {
		case op.Call:
			uses[tagOf(inst.Value)] = tagOf(integers(inst.Value)[1])
		case op.Br:
			target := slices.Collect(inst.Block().Successors()[0].Instructions())
			uses[-tagOf(insts[i+1].Value)] = tagOf(target[0].Value)
		}
	}
	return uses
}

// TestSafeFixesKeepUses mends all at once, as the command does, and one fix at a time in any order, as in an editor.
func TestSafeFixesKeepUses(t *testing.T) {
	mended := 0
	seeded(t, func(r *rapid.T) {
		for range 20 {
			a := author{T: r}
			before := a.module()
			options := verify.Options{Release: rapid.SampledFrom([]release.Release{11, 14, 17, 18, 22}).Draw(r, "release")}
			if verify.String(t.Context(), "", before, options).Verdict.Accepted() {
				continue
			}
			atOnce, _ := applyFixes(t, []byte(before), options, false)
			for _, after := range []string{string(atOnce), oneByOne(r, before, options)} {
				m, err := llvm.Load(t.Context(), "", []byte(after), options)
				if err != nil || !m.Report().Verdict.Accepted() {
					continue
				}
				mended++
				if got := resolvedUses(m); !maps.Equal(got, a.meant) {
					r.Fatalf("for LLVM %v,\n%s\nbecame\n%s\nwhose uses are %v, not %v", options.Release, before, after, got, a.meant)
				}
			}
		}
	})
	if mended < 1000 {
		t.Errorf("only %d modules were mended", mended)
	}
}

// oneByOne applies any one safe fix, with no backing out, until there is none.
func oneByOne(r *rapid.T, text string, options verify.Options) string {
	for range 50 {
		var safe []verify.Fix
		for _, d := range verify.String(r.Context(), "", text, options).Diagnostics {
			safe = append(safe, slices.DeleteFunc(d.Fixes, func(f verify.Fix) bool { return !f.Safe })...)
		}
		if safe == nil {
			break
		}
		for _, edit := range slices.Backward(rapid.SampledFrom(safe).Draw(r, "fix").Edits) {
			text = text[:edit.Start] + edit.Text + text[edit.End:]
		}
	}
	return text
}
