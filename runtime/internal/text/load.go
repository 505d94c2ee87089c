package text

import (
	"context"
	"strings"

	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/engine"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
)

// startKeeping prepares a file for a load.
func (f *file) startKeeping() {
	f.kept = f.m.StartKeeping()
	f.kept.Spans = &ir.Spans{
		Type: func(name string, numbered bool) ir.TypeID {
			if numbered {
				name = numberedTypeMark + name
			}
			if named := f.types[name]; named != nil && named.defined {
				return named.id
			}
			return 0
		},
		Node: f.nodes.get, Global: f.globals.get,
		Group: func(number uint64) ir.AttrSetID { return f.groups[number] },
	}
}

// keepBodies reads the bodies of a load, and returns all the findings.
func (f *file) keepBodies(ctx context.Context) []diag.Finding {
	size := 0
	for _, b := range f.bodies {
		size += b.end - b.start
	}
	reserveForBodies(f.m, size)
	if !f.options.SkipsSpans {
		f.kept.Spans.Reserve(int(f.m.Values.Len()) + f.m.Values.Room())
	}
	engine.Load(ctx, f, f.options)
	for key, named := range f.types {
		if strings.HasPrefix(key, numberedTypeMark) && !named.alias {
			f.kept.Numbered[named.id] = true
		}
	}
	if f.misjudged.Load() {
		return nil
	}
	return engine.CheckStored(ctx, f.m, f.options)
}

// isKeeping reports whether the parser reads for a load, and not for a look at a body from outside.
func (p *parser) isKeeping() bool { return p.kept != nil && !p.Faults.Silent }

// statementSpan returns the current statement as far as it has been read, or to the end of the line on which it has failed.
func (p *parser) statementSpan() ir.Span {
	end := p.Previous
	if p.Stopped() && !p.FirstOnLine() {
		end = parse.LineEnd(p.Source, p.Start)
	}
	// The lexer pads a very short text.
	end = min(end, len(p.M.Source))
	return ir.Span{Start: ir.Pos(p.Statement), End: ir.Pos(max(end, p.Statement))}
}

// keepStatement notes that a value is what the current statement has made.
func (p *parser) keepStatement(id ir.ValueID) {
	if !p.isKeeping() {
		return
	}
	if !p.options.SkipsSpans || p.Stopped() {
		p.kept.Spans.SetStatement(id, p.statementSpan())
	}
	if p.Stopped() {
		p.kept.Unread[id] = true
	}
}

// keepTypeName notes that the token names a type.
func (p *parser) keepTypeName() {
	if p.isKeeping() && !p.options.SkipsSpans {
		p.kept.Spans.TypeNames = append(p.kept.Spans.TypeNames, p.Pos())
	}
}
