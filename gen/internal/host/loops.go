package host

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// BindElements makes each step "name in sequence" of a generated file bind the element, where Go
// would bind the index. Only the sequence's type tells. The file still has its line directives.
func (p *Package) BindElements(source []byte) ([]byte, error) {
	var imports types.Importer
	for {
		file, err := parser.ParseFile(p.positions, "", source, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		loops := p.stepsOfOneName(file, source)
		if loops == nil {
			return source, nil
		}
		files := append(slices.Clip(p.files), file)
		if imports == nil {
			imports, err = p.importer(files)
		}
		if err != nil {
			return nil, err
		}
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		// Until all loops are right there are faults, and the compiler reports those that remain.
		config := types.Config{Importer: imports, FakeImportC: true, Error: func(error) {}}
		_, _ = config.Check(file.Name.Name, p.positions, files, info)

		// The sequence of an inner loop may get its type only in the next round.
		before := len(source)
		for _, loop := range slices.Backward(loops) {
			if hasIndex(info.TypeOf(loop.X)) {
				at := p.positions.File(loop.Pos()).Offset(loop.Key.Pos())
				source = slices.Concat(source[:at], []byte("_, "), source[at:])
			}
		}
		if len(source) == before {
			return source, nil
		}
	}
}

// stepsOfOneName returns the loops with one variable that stand for a step, and so start with a line directive.
func (p *Package) stepsOfOneName(file *ast.File, source []byte) (loops []*ast.RangeStmt) {
	for node := range ast.Preorder(file) {
		loop, isLoop := node.(*ast.RangeStmt)
		if !isLoop || loop.Key == nil || loop.Value != nil {
			continue
		}
		offset := p.positions.File(loop.Pos()).Offset
		if bytes.Contains(source[offset(loop.Pos()):offset(loop.Key.Pos())], []byte("/*line ")) {
			loops = append(loops, loop)
		}
	}
	return loops
}

// hasIndex reports whether a loop over the type can have two variables.
func hasIndex(t types.Type) bool {
	if t == nil {
		return false
	}
	switch t := t.Underlying().(type) {
	case *types.Slice, *types.Array, *types.Pointer, *types.Map:
		return true
	case *types.Basic:
		return t.Info()&types.IsString != 0
	case *types.Signature:
		if t.Params().Len() != 1 {
			return false
		}
		yield, isFunc := t.Params().At(0).Type().Underlying().(*types.Signature)
		return isFunc && yield.Params().Len() == 2
	}
	return false
}

// importer has the go command compile what the files import.
func (p *Package) importer(files []*ast.File) (types.Importer, error) {
	args := []string{"list", "-e", "-export", "-f", "{{.ImportPath}} {{.Export}}", "--"}
	for _, file := range files {
		for _, spec := range file.Imports {
			path, _ := strconv.Unquote(spec.Path.Value)
			args = append(args, path)
		}
	}
	var said bytes.Buffer
	list := exec.Command("go", args...)
	list.Dir, list.Stderr = p.folder, &said
	out, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("cannot build what the pack imports: %w\n%s", err, &said)
	}
	exports := map[string]string{}
	for line := range strings.Lines(string(out)) {
		path, export, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = export
	}
	return importer.ForCompiler(p.positions, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) }), nil
}
