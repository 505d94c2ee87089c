package tests

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/verify"
)

// moduleDrawer draws a valid module in which values, constants and nodes lead to each other in any order.
type moduleDrawer struct {
	*rapid.T
	strings.Builder
	nodes int
}

func (d *moduleDrawer) upTo(most int) int { return rapid.IntRange(0, most).Draw(d.T, "choice") }

func (d *moduleDrawer) printf(format string, args ...any) { fmt.Fprintf(&d.Builder, format, args...) }

func (d *moduleDrawer) name(number int) string {
	return ir.Quote(fmt.Sprint(rapid.StringMatching(`[a-z._]{1,4}|[ -~]{1,3}|é`).Draw(d.T, "name"), "-", number))
}

func (d *moduleDrawer) integer(width int) string {
	number := new(big.Int).SetBytes(rapid.SliceOfN(rapid.Byte(), 0, (width+7)/8).Draw(d.T, "bytes"))
	return fmt.Sprintf("i%d %v", width, ir.WithSign(number, uint32(width)))
}

// constant returns one with its type.
func (d *moduleDrawer) constant(depth int) string {
	switch d.upTo(min(4+2*depth, 6)) {
	case 0:
		return d.integer(2 + d.upTo(200))
	case 1:
		return fmt.Sprintf("double 0x%016X", rapid.Uint64Range(0, 0x7ff<<52).Draw(d.T, "bits"))
	case 2:
		return "i64 ptrtoint (i8* @anchor to i64)"
	case 3:
		text := rapid.SliceOfN(rapid.Byte(), 1, 6).Draw(d.T, "text")
		return fmt.Sprintf("[%d x i8] c%s", len(text), ir.Quote(string(text)))
	case 4:
		width := []int{8, 16, 24, 64}[d.upTo(3)]
		return fmt.Sprintf("[2 x i%d] [%s, %s]", width, d.integer(width), d.integer(width))
	}
	first, second := d.constant(depth-1), d.constant(depth-1)
	return fmt.Sprintf("{ %s, %s } { %s, %s }", typeOf(first), typeOf(second), first, second)
}

// typeOf returns the start of a constant with its type.
func typeOf(typed string) string {
	depth := 0
	for i, character := range typed {
		depth += strings.Count("[{", string(character)) - strings.Count("]}", string(character))
		if depth == 0 && character == ' ' {
			return typed[:i]
		}
	}
	return typed
}

func (d *moduleDrawer) attachment() string {
	if d.upTo(2) > 0 {
		return ""
	}
	return fmt.Sprintf(", !kind%d !%d", d.upTo(2), d.upTo(d.nodes-1))
}

// function has the blocks of a graph, each with a phi that takes a value from each of its predecessors.
func (d *moduleDrawer) function(number int) {
	g := drawGraph(d.T)
	d.printf("define void @%s(i32 %%x) {\n", d.name(number))
	for b, successors := range g {
		var incoming []string
		for from := range g {
			for _, to := range g[from] {
				if to == b {
					incoming = append(incoming, fmt.Sprintf("[ %%v%d, %%b%[1]d ]", from))
				}
			}
		}
		d.printf("b%d:\n", b)
		if incoming != nil {
			d.printf("  %%%s = phi i32 %s\n", d.name(b), strings.Join(incoming, ", "))
		}
		d.printf("  %%v%d = sub %s%s, %%x%s\n", b, []string{"", "nsw ", "nuw nsw "}[d.upTo(2)], d.integer(32), d.attachment())
		d.printf("  call void (i32, ...) @sink(i32 %s%%v%d, %s)%s\n", []string{"", "inreg ", "zeroext "}[d.upTo(2)], b, d.constant(2), d.attachment())
		if len(successors) == 0 {
			d.printf("  ret void\n")
			continue
		}
		d.printf("  switch i32 %%x, label %%b%d [", successors[0])
		for i, to := range successors[1:] {
			d.printf(" i32 %d, label %%b%d", i, to)
		}
		d.printf(" ]\n")
	}
	d.printf("}\n")
}

func (d *moduleDrawer) module() string {
	d.nodes = 1 + d.upTo(40)
	d.printf("@anchor = global i8 0\ndeclare void @sink(i32, ...)\n")
	for i := range d.upTo(3) {
		d.printf("@%s = constant %s%s\n", d.name(i), d.constant(3), d.attachment())
	}
	for i := range d.upTo(3) {
		d.function(10 + i)
	}
	d.printf("!list = !{!0}\n")
	for i := range d.nodes {
		// Only a distinct node leads forward, as the order in which cycles of others merge is the reader's own.
		kind, last := "", i-1
		if i == 0 || d.upTo(2) == 0 {
			kind, last = "distinct ", d.nodes-1
		}
		d.printf("!%d = %s!{!%d, %s}\n", i, kind, d.upTo(last), []string{"null", `!""`, "!" + d.name(0), d.constant(0)}[d.upTo(3)])
	}
	return d.String()
}

func TestRandomModulesComeBackFromBitcode(t *testing.T) {
	seeded(t, func(random *rapid.T) {
		options := verify.Options{Release: release.Release(rapid.IntRange(int(release.Oldest), int(release.Newest)).Draw(random, "release"))}
		d := moduleDrawer{T: random}
		m := loadValid(t, random, d.module(), options)
		bitcode := bitcodeOf(t, random, m)
		again := loadValid(t, random, bitcode, options)
		if diff := cmp.Diff(textOf(random, m), textOf(random, again)); diff != "" {
			random.Fatalf("%s", diff)
		}
	})
}
