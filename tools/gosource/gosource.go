// Package gosource writes a module as a Go program that makes it with runtime/builder.
package gosource

import (
	"fmt"
	"go/format"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/assembler"
	"github.com/llvet/llvet/runtime/ir"
)

// writer gathers the program's statements. What one needs is declared in an earlier section when it is first asked for.
type writer struct {
	m *ir.Module
	// These are the sections, in their order.
	typeLines, headerLines, nodeLines, valueLines, bodyLines []line

	imports map[string]bool
	names   names
	types   map[ir.TypeID]*variable
	nodes   map[ir.MetadataID]*variable
	values  map[ir.ValueID]*variable
	// constants holds the text of those that have parts, and standIns what stands for each local that is used before it is made.
	constants map[ir.ValueID]string
	standIns  map[ir.ValueID]*variable
	// needsBigInt says that the program has a number of over 64 bits.
	needsBigInt bool
}

// line is a statement. It declares its variable, if it has one and another statement uses that.
type line struct {
	variable *variable
	text     string
}

// Write writes a module that could be read whole, which it may change. The program leaves out use-list orders and a summary for link-time optimization.
func Write(out io.Writer, m *ir.Module, name string) error {
	if err := assembler.DeclareImplicit(m); err != nil {
		return err
	}
	w := &writer{
		m: m, imports: map[string]bool{}, names: newNames(),
		types: map[ir.TypeID]*variable{}, nodes: map[ir.MetadataID]*variable{}, values: map[ir.ValueID]*variable{},
		constants: map[ir.ValueID]string{}, standIns: map[ir.ValueID]*variable{},
	}
	start := w.start(name)
	w.globals()
	w.namedMetadata()
	for body := range m.Bodies() {
		w.body(body)
	}
	program, err := format.Source([]byte(w.program(start)))
	if err != nil {
		return err
	}
	_, err = out.Write(program)
	return err
}

// call writes one.
func call(function string, args ...string) string {
	return function + "(" + strings.Join(args, ", ") + ")"
}

// longestLine is how long a list may be before each of its items gets a line.
const longestLine = 120

// list joins the items between brackets.
func list(items []string) string {
	if joined := strings.Join(items, ", "); len(joined) <= longestLine {
		return joined
	}
	return "\n" + strings.Join(items, ",\n") + ",\n"
}

// from names something of one of llvet's packages, and has that imported.
func (w *writer) from(folder, pkg, name string) string {
	w.imports["github.com/llvet/llvet/"+folder+"/"+pkg] = true
	return pkg + "." + name
}

// start returns the statements that make the builder.
func (w *writer) start(name string) []line {
	m := w.m
	options := "Release: " + w.from("generated", "release", "V"+m.Release.String())
	if m.TypedPointers && !m.Has(release.TypedPointers) {
		options += ", TypedPointers: true"
	}
	lines := []line{{text: "b := " + call(w.from("runtime", "builder", "New"), strconv.Quote(name), "builder.Options{"+options+"}")}}
	if m.Triple != "" || m.Layout.Text != "" {
		lines = append(lines, line{text: call("b.SetTarget", strconv.Quote(m.Triple), strconv.Quote(m.Layout.Text))})
	}
	if m.HasSourceName {
		lines = append(lines, line{text: call("b.SetSourceFilename", strconv.Quote(m.SourceName))})
	}
	for _, asm := range m.Asm {
		args := []string{strconv.Quote(asm.Text)}
		for _, property := range asm.Properties {
			args = append(args, fmt.Sprintf("[2]string{%q, %q}", property[0], property[1]))
		}
		lines = append(lines, line{text: call("b.ModuleAsm", args...)})
	}
	return lines
}

const ending = `m := b.Module()
if err := m.Print(os.Stdout); err != nil {
	log.Fatal(err)
}
if err := m.Report().Err(); err != nil {
	log.Fatal(err)
}
}
`

const bigIntFunction = `
func bigInt(digits string) *big.Int {
	number, _ := new(big.Int).SetString(digits, 0)
	return number
}
`

func (w *writer) program(start []line) string {
	var text strings.Builder
	text.WriteString("// This program builds a module of LLVM IR, prints it and checks it.\npackage main\n\nimport (\n\"log\"\n\"os\"\n")
	if w.imports["math/big"] {
		text.WriteString("\"math/big\"\n")
		delete(w.imports, "math/big")
	}
	for _, path := range slices.Sorted(maps.Keys(w.imports)) {
		text.WriteString("\n" + strconv.Quote(path))
	}
	text.WriteString("\n)\n\nfunc main() {\n")
	for _, section := range [][]line{start, w.typeLines, w.headerLines, w.nodeLines, w.valueLines, w.bodyLines} {
		for _, l := range section {
			if l.variable != nil && l.variable.isUsed {
				text.WriteString(l.variable.name + " := ")
			} else if l.variable != nil && l.variable.isIdle {
				continue
			}
			text.WriteString(l.text + "\n")
		}
		text.WriteString("\n")
	}
	text.WriteString(ending)
	if w.needsBigInt {
		text.WriteString(bigIntFunction)
	}
	return text.String()
}
