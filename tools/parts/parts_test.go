package parts

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// TestPartsLieWhereTheySay holds for any mix of the lines that mark parts, however senseless.
func TestPartsLieWhereTheySay(t *testing.T) {
	line := rapid.SampledFrom([]string{
		"", " ", "}", "noise", "define void @f() {", "  ret void", "@a = global i8 0", "; ModuleID = 'a'", "name: f", "...", "---", "--- |",
		";--- a.ll", "//--- b.mir", "#--- c", "*** IR ", "*** IR Dump ", "; *** IR Dump After A ***", "# *** IR Dump After B ***:",
		"*** IR Dump After C ***declare void @g()", "*** IR Dump After D *** (loop: %l)", "\ufeff",
	})
	rapid.Check(t, func(t *rapid.T) {
		end := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "end")
		text := strings.Join(rapid.SliceOf(line).Draw(t, "lines"), end)
		reached := 0
		for _, part := range Find(text).Parts {
			if part.Text == "" {
				continue
			}
			if part.Start < reached || !strings.HasPrefix(text[part.Start:], part.Text) {
				t.Fatalf("%+v is not the text at its start, or overlaps the part before", part)
			}
			before := strings.Split(text[:part.Start], end)
			if len(before) != part.Line || len(before[len(before)-1]) != part.Indent {
				t.Fatalf("%+v starts on line %d, after %q", part, len(before), before[len(before)-1])
			}
			if part.Sure < 0 || part.Sure > len(part.Text) {
				t.Fatalf("%+v is sure of more than it has", part)
			}
			reached = part.Start + len(part.Text)
		}
	})
}
