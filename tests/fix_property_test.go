package tests

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/llvet/llvet/generated/packs"
	"github.com/llvet/llvet/generated/release"
	llvm "github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
)

// speller writes one random module twice: as LLVM takes it, and with slips of spelling that can mean only one thing.
type speller struct {
	*rapid.T
	release       release.Release
	clean, spoilt strings.Builder
	// numbers holds what the spoilt text calls each numbered value of the function.
	numbers []int
}

func (s *speller) both(text string) { s.either(text, text) }

func (s *speller) either(clean, spoilt string) {
	if clean != spoilt && rapid.Bool().Draw(s.T, "is spared") {
		spoilt = clean
	}
	s.clean.WriteString(clean)
	s.spoilt.WriteString(spoilt)
}

func (s *speller) pointer(pointee string) {
	if s.release.In(release.TypedPointers) {
		s.both(pointee + "*")
	} else {
		s.either("ptr", "ptr*")
	}
}

// number writes the name of a numbered value.
func (s *speller) number(format string, value int) {
	fmt.Fprintf(&s.clean, format, value)
	fmt.Fprintf(&s.spoilt, format, s.numbers[value])
}

func (s *speller) endLine() {
	switch rapid.IntRange(0, 5).Draw(s.T, "line end") {
	case 0:
		s.either(` ; not %1, "ptr*" or // this`, ` // not %1, "ptr*" or // this`)
	case 1:
		s.either("", "\x1b[0m")
	case 2:
		s.either(" ", "\u00a0")
	}
	s.both("\n")
}

func (s *speller) float() {
	// A quotient has no short decimal that is exact, and nine digits tell any float from the next.
	value := float32(rapid.IntRange(1, 999).Draw(s.T, "numerator")) / 7001
	spellings := []string{strconv.FormatFloat(float64(value), 'e', 8, 32), fmt.Sprintf("0x%08X", math.Float32bits(value))}
	s.either(fmt.Sprintf("0x%016X", math.Float64bits(float64(value))), rapid.SampledFrom(spellings).Draw(s.T, "spelling"))
}

// statement writes one that defines a value, as an i32, from those in integers.
func (s *speller) statement(value int, integers []int) {
	operand := func() { s.number("%%%d", rapid.SampledFrom(integers).Draw(s.T, "operand")) }
	s.number("  %%%d = ", value)
	switch rapid.IntRange(0, 5).Draw(s.T, "statement") {
	case 0:
		s.both("load atomic i32, ")
		s.pointer("i32")
		s.both(" %p acquire")
		s.either(", align 4", "")
	case 1:
		s.both("load ")
		s.either("i32, i32* %p", "i32* %p")
	case 2:
		s.both("fptosi float ")
		s.float()
		s.both(" to i32")
	case 3:
		whole := rapid.IntRange(1, 1<<20).Draw(s.T, "whole")
		s.either(fmt.Sprint("fptoui double ", whole, ".0"), fmt.Sprint("fptoui double ", whole))
		s.both(" to i32")
	case 4:
		s.both("call i32 ")
		s.either(`@"odd?"`, "@odd?")
		s.both("(i32 ")
		operand()
		s.both(")")
	default:
		s.both("sub i32 ")
		operand()
		s.both(", ")
		operand()
	}
	s.endLine()
}

func (s *speller) function(name string) {
	count := rapid.IntRange(1, 12).Draw(s.T, "values")
	// %0 is the parameter and %1 the entry block. Lines that were added, removed or moved leave the others in any order.
	s.numbers = make([]int, count+2)
	for i := range s.numbers {
		s.numbers[i] = i
	}
	if rapid.Bool().Draw(s.T, "is misnumbered") {
		copy(s.numbers[2:], rapid.SliceOfNDistinct(rapid.IntRange(2, 40), count, count, rapid.ID).Draw(s.T, "numbers"))
	}
	s.both("define i32 @" + name + "(i32 %0, i32* byval")
	s.either("(i32)", "")
	s.both(" %p) {\n")
	integers, block := []int{0}, 1
	for value := 2; value < len(s.numbers); value++ {
		if value+1 == len(s.numbers) || rapid.IntRange(0, 3).Draw(s.T, "block") > 0 {
			s.statement(value, integers)
			integers = append(integers, value)
			continue
		}
		s.number("  br label %%%d\n", value)
		s.number("%d:\n", value)
		s.number("  %%%d = phi i32 ", value+1)
		s.number("[ %%%d, ", integers[len(integers)-1])
		s.number("%%%d ]\n", block)
		block = value
		value++
		integers = append(integers, value)
	}
	s.number("  ret i32 %%%d\n}\n", integers[len(integers)-1])
}

func (s *speller) module() {
	s.either("", rapid.SampledFrom([]string{"\ufeff", "```llvm\n"}).Draw(s.T, "start"))
	s.both("@text = constant [14 x i8] c\"// ptr* %2 0.1\"\n@wide = global i64 ")
	small := rapid.Int8().Draw(s.T, "folded")
	s.either(fmt.Sprint(small), fmt.Sprintf("sext (i8 %d to i64)", small))
	s.both("\n@nowhere = global ")
	s.pointer("i8")
	s.either(" null", " 0")
	s.both("\ndeclare i32 ")
	s.either(`@"odd?"`, "@odd?")
	s.both("(i32)\n")
	for i := range rapid.IntRange(1, 3).Draw(s.T, "functions") {
		s.function(fmt.Sprint("f", i))
	}
}

func TestSafeFixesGiveBackTheModule(t *testing.T) {
	spoilt := 0
	seeded(t, func(r *rapid.T) {
		s := speller{T: r, release: rapid.SampledFrom([]release.Release{13, 14, 17, 18, 22, 23}).Draw(r, "release")}
		s.module()
		options, ending := verify.Options{Release: s.release}, rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(r, "ending")
		printed := func(text []byte) string {
			var out strings.Builder
			m, err := llvm.Load(t.Context(), "m.ll", text, options)
			if err != nil || m.Report().Verdict != verify.Valid || m.Print(&out) != nil {
				r.Fatalf("%v, %s\n%s\nfrom\n%s", err, describe(m.Report()), text, s.spoilt.String())
			}
			return out.String()
		}
		clean, slips := strings.ReplaceAll(s.clean.String(), "\n", ending), strings.ReplaceAll(s.spoilt.String(), "\n", ending)
		mended, _ := applyFixes(t, []byte(slips), options, false)
		if want, got := printed([]byte(clean)), printed(mended); got != want {
			r.Fatalf("%s\nbecame\n%s\nwhich is not\n%s", slips, mended, clean)
		}
		if strings.Count(string(mended), ending) != strings.Count(clean, ending) || strings.Count(string(mended), "not %1") != strings.Count(clean, "not %1") {
			r.Fatalf("lines or comments are lost in\n%s", mended)
		}
		if kept, _ := applyFixes(t, []byte(clean), options, true); string(kept) != clean {
			r.Fatalf("the clean text\n%s\nbecame\n%s", clean, kept)
		}
		if string(mended) != slips {
			spoilt++
		}
	})
	if spoilt < 50 {
		t.Errorf("only %d modules needed a fix", spoilt)
	}
}

// TestFixesSettle mends both forms of each rule's examples. One without findings stays as it is, none gains errors, and a second run changes nothing.
func TestFixesSettle(t *testing.T) {
	errors := func(report verify.Report) (count int) {
		for _, d := range report.Diagnostics {
			if d.Severity == verify.Error {
				count++
			}
		}
		return count
	}
	for _, p := range packs.Builtin() {
		for _, rule := range p.Rules {
			for _, example := range rule.Examples {
				options := verify.Options{Release: release.Newest}
				for !options.Release.In(example.Releases) {
					options.Release--
				}
				for _, text := range []string{pack.SpellPointers(example.Reject, options.Release), pack.SpellPointers(example.Accept, options.Release)} {
					before := verify.String(t.Context(), "", text, options)
					mended, after := applyFixes(t, []byte(text), options, true)
					again, _ := applyFixes(t, mended, options, true)
					if len(before.Diagnostics) == 0 && string(mended) != text || errors(after) > errors(before) || string(again) != string(mended) {
						t.Errorf("%s:\n%s\nbecame\n%s\nand then\n%s", rule.ID, text, mended, again)
					}
				}
			}
		}
	}
}
