package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llvet/llvet/runtime/verify"
)

// links writes a format for each link of a chain, given its number and the one before.
func links(length int, format string) string {
	var text strings.Builder
	for i := 1; i <= length; i++ {
		fmt.Fprintf(&text, format, i, i-1)
	}
	return text.String()
}

// longChain is a module that a recursive or quadratic rule would not get through.
// It is valid with sound in the place of END, and breaks the rule once with faulty.
type longChain struct{ text, sound, faulty, rule, words string }

func longChains(n int) map[string]longChain {
	const anchor, loop = "@llvm.experimental.convergence.anchor", "@llvm.experimental.convergence.loop"
	last := fmt.Sprint(n)
	return map[string]longChain{
		"aliases": {
			"@g = global i8 0\n@a0 = alias i8, ptr END\n" + links(n, "@a%[1]d = alias i8, ptr @a%[2]d\n"),
			"@g", "@a" + last, "aliasee", "cycle",
		},
		"resolvers": {
			"define END @a0() {\nunreachable\n}\n" + links(n, "@a%[1]d = alias ptr (), ptr @a%[2]d\n") + "@i = ifunc void (), ptr @a" + last,
			"ptr", "i64", "ifunc-resolver", "return a pointer",
		},
		"nested funclets": {
			"define void @f() personality ptr @f {\nret void\nb0:\n%p0 = cleanuppad within none []\ncleanupret from %p0 unwind label %out\n" +
				links(n, "b%[1]d:\n%%p%[1]d = cleanuppad within %%p%[2]d []\nunreachable\n") +
				"deepest:\n%deep = cleanuppad within %p" + last + " []\ncleanupret from %deep unwind END\nout:\n%q = cleanuppad within none []\nunreachable\n}",
			"label %out", "to caller", "funclet-nesting", "another place",
		},
		"sibling funclets": {
			"define void @f() personality ptr @f {\nret void\nb0:\n%p0 = cleanuppad within none []\ncleanupret from %p0 unwind END\n" +
				links(n, "b%[1]d:\n%%p%[1]d = cleanuppad within none []\ncleanupret from %%p%[1]d unwind label %%b%[2]d\n") + "}",
			"to caller", "label %b" + last, "funclet-nesting", "cycle",
		},
		"nested cycles": {
			"define void @f(i1 %c) {\n%t0 = call token " + anchor + "()\n" +
				links(n, "br label %%b%[1]d\nb%[1]d:\n%%t%[1]d = call token "+loop+`() [ "convergencectrl"(token %%t%[2]d) ]`+"\n") +
				`call void @f(i1 %c) convergent [ "convergencectrl"(token END) ]` + "\nbr label %l" + last + "\nl0:\nret void\n" +
				links(n, "l%[1]d:\nbr i1 %%c, label %%b%[1]d, label %%l%[2]d\n") + "}",
			"%t" + last, "%t0", "convergence-regions", "in a cycle",
		},
		"bundles": {
			"define void @f() {\ncall void @f() [ " + links(n, `"tag%[1]d.%[2]d"(), "END"(), `) + `"last"() ]` + "\nret void\n}",
			"mine", "deopt", "bundle-repeated", "deopt",
		},
		"layout items": {
			`target datalayout = "` + links(n, "p%[1]d:64:64-s%[2]d-") + "END\"\n" + links(n, "@a%[1]d = external global ptr addrspace(%[2]d)\n"),
			"e", "z", "layout-item", "not an item",
		},
	}
}

func TestLongChains(t *testing.T) {
	for name, chain := range longChains(30_000) {
		t.Run(name, func(t *testing.T) {
			check := func(end string) verify.Report {
				return verify.String(t.Context(), "", strings.ReplaceAll(chain.text, "END", end), verify.Options{})
			}
			if report := check(chain.sound); report.Verdict != verify.Valid {
				t.Error(describe(report))
			}
			wantRule(t, check(chain.faulty), verify.Invalid, chain.rule, chain.words)
		})
	}
}

// BenchmarkLongChains shows how the time for each chain grows with its length.
func BenchmarkLongChains(b *testing.B) {
	for _, length := range []int{10_000, 100_000} {
		for name, chain := range longChains(length) {
			text := strings.ReplaceAll(chain.text, "END", chain.sound)
			b.Run(fmt.Sprint(name, "/", length), func(b *testing.B) {
				for b.Loop() {
					verify.String(b.Context(), "", text, verify.Options{})
				}
			})
		}
	}
}
