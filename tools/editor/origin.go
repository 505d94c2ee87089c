package editor

import (
	"fmt"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// Origin is a place in the front end's source, as debug info gives it. Line and Column count from 1, and are 0 if unknown.
type Origin struct {
	Directory, Filename string
	Line, Column        int
}

func (o Origin) String() string {
	if o.Column == 0 {
		return fmt.Sprintf("%s:%d", o.Filename, o.Line)
	}
	return fmt.Sprintf("%s:%d:%d", o.Filename, o.Line, o.Column)
}

// Origin returns the source that the `!dbg` at an offset leads to, or the node that is defined there.
func (f *File) Origin(offset int) (Origin, bool) {
	mention, found := f.names.At(ir.Pos(offset))
	if found && !mention.IsDefinition {
		return Origin{}, false
	}
	if !found {
		mention, found = f.attachedAt(offset)
	}
	if !found {
		return Origin{}, false
	}
	return originOf(f.node(mention.Name))
}

func originOf(md ir.Metadata) (Origin, bool) {
	if md.Is(mdkind.DIGlobalVariableExpression) {
		md = view.AsDIGlobalVariableExpression(md).Var()
	}
	file, line := declaredAt(md)
	column := 0
	if location := view.AsDILocation(md); location.Exists() {
		file, _ = declaredAt(location.Scope())
		line, column = location.Line(), int(location.Column())
	}
	source := view.AsDIFile(file)
	origin := Origin{Directory: source.Directory().Text(), Filename: source.Filename().Text(), Line: int(line), Column: column}
	return origin, origin.Filename != ""
}

// declaration is a node that has a file and a line.
type declaration interface {
	Exists() bool
	File() ir.Metadata
	Line() uint32
}

func declaredAt(md ir.Metadata) (file ir.Metadata, line uint32) {
	for _, node := range []declaration{
		view.AsDISubprogram(md), view.AsDILexicalBlock(md), view.AsDIGlobalVariable(md), view.AsDILocalVariable(md),
		view.AsDILabel(md), view.AsDICompositeType(md), view.AsDIDerivedType(md), view.AsDIImportedEntity(md),
	} {
		if node.Exists() {
			return node.File(), node.Line()
		}
	}
	if block := view.AsDILexicalBlockFile(md); block.Exists() {
		return block.File(), 0
	}
	return md.If(mdkind.DIFile), 0
}
