package tests

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/verify"
)

// TestWideIntegersKeepTheirValue holds the short cuts of reading and spelling to plain arithmetic.
func TestWideIntegersKeepTheirValue(t *testing.T) {
	seeded(t, func(r *rapid.T) {
		width := rapid.SampledFrom([]uint{65, 66, 128, 1025, 20_000, 70_000}).Draw(r, "width")
		length := rapid.SampledFrom([]uint{0, 63, 64, 65, width - 2, width - 1, width, width + 1, 4 * width}).Draw(r, "length")
		number := new(big.Int).Lsh(big.NewInt(1), length)
		number.Add(number, big.NewInt(rapid.Int64Range(-2, 2).Draw(r, "offset")))
		if rapid.Bool().Draw(r, "negative") {
			number.Neg(number)
		}
		literal := rapid.SampledFrom([]string{number.String(), fmt.Sprintf("%050d", number), ir.SpellInteger(number)}).Draw(r, "literal")
		end := new(big.Int).Lsh(big.NewInt(1), width)
		want := new(big.Int).Mod(number, end)

		m := loadFor22(t, fmt.Sprintf("@g = global i%d %s\n!n = !{!0}\n!0 = !DIEnumerator(name: \"e\", value: %[2]s)", width, literal))
		for _, read := range []*ir.Module{m, loadFor22(t, printed(t, m))} {
			value := read.Lookup("g").Initializer()
			if value.Big().Cmp(want) != 0 || value.IsUint64() != want.IsUint64() || value.IsNull() != (want.Sign() == 0) {
				r.Fatalf("i%d has another value", width)
			}
			for node := range read.NamedNodes("n") {
				if value := view.AsDIEnumerator(node).ValueField(); value.Big().Cmp(number) != 0 || value.IsUint64() != number.IsUint64() {
					r.Fatal("the enumerator has another value")
				}
			}
		}
	})
}

func TestWideMetadataStaysApart(t *testing.T) {
	const text = "!0 = !{i2000 1}\n!1 = !{i2000 2}\n"
	if got := printed(t, loadFor22(t, "!n = !{!0, !1}\n"+text)); !strings.HasSuffix(got, text) {
		t.Error(got)
	}
}

// TestHugeIntegers has modules that would take minutes if each use cost the width of its type, or each literal the square of its length.
func TestHugeIntegers(t *testing.T) {
	digits := strings.Repeat("1234567890", 1<<20)
	inFunction := func(body string) string {
		return "define void @f(i8388608 %x, ptr %p) {\n" + body + "\nend:\n  ret void\n}"
	}
	for name, c := range map[string]struct {
		text    string
		verdict verify.Verdict
	}{
		"cases":          {inFunction("switch i8388608 %x, label %end [" + links(50_000, "i8388608 -%d, label %%end ; %d\n") + "]"), verify.Valid},
		"indices":        {inFunction(links(50_000, "store i8 extractelement (<2 x i8> zeroinitializer, i8388608 -%d), ptr %%p ; %d\n") + "br label %end"), verify.Valid},
		"a constant":     {"@g = global i8388608 " + digits[:2_000_000] + "\n@h = global i128 " + digits, verify.Valid},
		"an enumerator":  {"!n = !{!0}\n!0 = !DIEnumerator(name: \"e\", value: " + digits + ")", verify.Valid},
		"a long bound":   {"declare void @f(i128 range(i128 0, " + digits + "))", verify.Invalid},
		"the same bound": {links(1000, "declare void @f%d.%d(i8388608 range(i8388608 -1, -1))\n"), verify.Invalid},
	} {
		report := verify.String(t.Context(), name, c.text, verify.Options{Release: release.Newest})
		if report.Verdict != c.verdict {
			t.Errorf("%s: %s", name, describe(report))
		}
		if c.verdict == verify.Valid && len(printed(t, loadFor22(t, c.text))) > 2*len(c.text) {
			t.Errorf("%s grows when it is printed", name)
		}
	}
}
