package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/verify"
)

// A check reads a long array of integers by a short way, which must overlook nothing.
func TestLongTables(t *testing.T) {
	for _, c := range []struct{ linkage, filler, odd, want string }{
		{"", "i16 1", "i16 -32768", ""},
		{"", "i16 1", "i16 65535", ""},
		{"", "i16 1", "i16  u0x10", ""},
		{"", "i16 1", "i16 65536", "truncated-integer"},
		{"", "i16 1", "i16 -32769", "truncated-integer"},
		{"", "i16 1", "i16 18446744073709551617", "truncated-integer"},
		{"", "i16 1", "i32 1", rule.ConstantType},
		{"", "i16 1", "i16 1.5", rule.ConstantType},
		{"", "i16 1", "i16 1, i16 1", rule.ConstantType},
		{"", "i16 1", "i16 -", rule.StrayText},
		{"common", "i16 0", "i16 -0", ""},
		{"common", "i16 0", "i16 1", "common-variable"},
	} {
		for _, place := range []int{0, 50, 99} {
			elements := strings.Repeat(c.filler+", ", place) + c.odd + strings.Repeat(", "+c.filler, 99-place)
			text := fmt.Sprintf("@t = %s global [100 x i16] [%s]\n; %s\n", c.linkage, elements, strings.Repeat("room ", 20))
			var got []string
			for _, d := range verify.String(t.Context(), "", text, verify.Options{Release: release.V22}).Diagnostics {
				got = append(got, d.Rule)
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("%s at %d gets %v, want %q", c.odd, place, got, c.want)
			}
		}
	}
}
