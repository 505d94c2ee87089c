package printer

import (
	"io"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/writers"
	"github.com/llvet/llvet/runtime/ir"
)

func newPrinter(w io.Writer, m *ir.Module) *printer {
	p := &printer{m: m, whole: m, numbering: newNumbering(m), spellings: newSpellings(), sink: w, room: freeBytes + bytesPerByte*len(m.Source), glued: true}
	p.function = m.Value(0).AsGlobal()
	// LLVM numbers these before it prints anything, and so before what the bodies lead to.
	for _, g := range slices.Concat(p.globals[variables], p.globals[ifuncs]) {
		for _, a := range p.sortedAttachments(g.Value) {
			p.capture(func() { p.Metadata(m.Metadata(a.Node)) })
		}
	}
	p.capture(p.namedMetadata)
	for _, g := range slices.Concat(p.globals[variables], p.globals[functions]) {
		if set := g.Attributes().Function(); set.ID != 0 {
			p.groupNumber(set)
		}
	}
	return p
}

// Module writes a whole module. The name is for the comment on its first line.
func Module(w io.Writer, m *ir.Module, name string) error { return newPrinter(w, m).module(name) }

func (p *printer) module(name string) error {
	m := p.whole
	p.raw("; ModuleID = '")
	p.raw(strings.Trim(p.capture(func() { p.Quoted(name) }), `"`) + "'")
	p.endLine()
	p.targets()
	p.moduleAsm()
	p.structDefinitions()
	p.comdats()
	for place, globals := range p.globals {
		p.globalDefinitions(globals, place == functions)
	}
	p.groupDefinitions()
	if len(m.Named) > 0 {
		p.endLine()
	}
	p.namedMetadata()
	p.nodeDefinitions()
	for i, entry := range m.Summary {
		if i == 0 {
			p.endLine()
		}
		p.raw(entry)
		p.endLine()
	}
	p.flush(0)
	return p.err
}

func (p *printer) globalDefinitions(globals []ir.Global, spaced bool) {
	lines := func(i int) int { return linesOf(globals[i]) }
	p.inParts(len(globals), lines, func(p *printer, i int) {
		if i == 0 || spaced {
			p.endLine()
		}
		p.global(globals[i])
	})
}

// Function writes one function of a module, with the numbers that it has in the whole text.
func Function(w io.Writer, m *ir.Module, wanted ir.Global) error {
	p := newPrinter(io.Discard, m)
	for _, fn := range p.globals[functions] {
		if fn.Is(wanted.Value) {
			break
		}
		p.global(fn)
	}
	p.flush(0)
	p.sink = w
	p.global(wanted)
	p.flush(0)
	return p.err
}

func (p *printer) assignment(words, text string) {
	p.Word(words + " =")
	p.Quoted(text)
	p.endLine()
}

func (p *printer) targets() {
	if p.whole.HasSourceName && p.whole.SourceName != "" {
		p.assignment("source_filename", p.whole.SourceName)
	}
	if layout := p.m.Layout.Text; layout != "" {
		p.assignment("target datalayout", layout)
	}
	if p.m.Triple != "" {
		p.assignment("target triple", p.m.Triple)
	}
}

func (p *printer) moduleAsm() {
	grouped := p.m.Has(release.ModuleAsmProperties)
	for i, asm := range p.whole.Asm {
		if i == 0 {
			p.endLine()
		}
		if grouped && (i == 0 || !slices.Equal(asm.Properties, p.whole.Asm[i-1].Properties)) {
			p.Word("module asm")
			p.asmProperties(asm.Properties)
			p.endLine()
		}
		for line := range strings.Lines(asm.Text) {
			if grouped {
				p.open("    ")
			} else {
				p.Word("module asm")
			}
			p.Quoted(strings.TrimSuffix(line, "\n"))
			p.endLine()
		}
	}
}

func (p *printer) asmProperties(properties [][2]string) {
	if len(properties) == 0 {
		return
	}
	p.open("(")
	for i, property := range properties {
		p.comma(i)
		p.space()
		p.rawName(property[0])
		p.raw(":")
		p.Quoted(property[1])
	}
	p.Mark(")")
}

func (p *printer) structDefinitions() {
	if len(p.structs) > 0 {
		p.endLine()
	}
	for _, numbered := range []bool{true, false} {
		for _, t := range p.structs {
			if p.whole.Numbered[t.ID] == numbered {
				p.structDefinition(t)
				p.endLine()
			}
		}
	}
}

func (p *printer) structDefinition(t ir.Type) {
	p.Type(t)
	p.Word("= type ")
	p.structBody(t)
}

// comdats writes those that are used: by functions, and then by variables.
func (p *printer) comdats() {
	written := make([]bool, len(p.m.Comdats)+1)
	written[0] = true
	for _, g := range slices.Concat(p.globals[functions], p.globals[variables]) {
		index := g.Header().Comdat
		if written[index] {
			continue
		}
		written[index] = true
		comdat := p.m.Comdats[index-1]
		p.endLine()
		p.Word("$")
		p.rawName(comdat.Name)
		p.Word("= comdat")
		writers.Selection(p, comdat.Selection, p.m.Release)
		p.endLine()
	}
}

func (p *printer) groupDefinitions() {
	for number, text := range p.groups {
		if number == 0 {
			p.endLine()
		}
		p.Word("attributes #")
		p.rawNumber(uint64(number))
		p.raw(" = { " + text + " }")
		p.endLine()
	}
}

// namedMetadata writes one line for each name, however often the input has it.
func (p *printer) namedMetadata() {
	var names []string
	nodes := map[string][]ir.MetadataID{}
	for _, named := range p.m.Named {
		if _, known := nodes[named.Name]; !known {
			names = append(names, named.Name)
		}
		nodes[named.Name] = append(nodes[named.Name], named.Nodes...)
	}
	for _, name := range names {
		p.metadataName(name)
		p.Word("= !{")
		p.Glue()
		for i, id := range nodes[name] {
			p.comma(i)
			p.Metadata(p.m.Metadata(id))
		}
		p.Mark("}")
		p.endLine()
	}
}

func (p *printer) nodeDefinitions() {
	if len(p.nodes) > 0 {
		p.endLine()
	}
	// A node in place may lead to more.
	for written := 0; written < len(p.nodes) && p.err == nil; {
		nodes := p.nodes[written:]
		p.inParts(len(nodes), func(int) int { return 1 }, func(p *printer, i int) { p.nodeDefinition(written+i, p.m.Metadata(nodes[i])) })
		written += len(nodes)
	}
}

func (p *printer) nodeDefinition(number int, node ir.Metadata) {
	p.Word("!")
	p.rawNumber(uint64(number))
	p.Word("=")
	p.node(node)
	p.endLine()
}
