// Package host looks at the Go package that a user's pack is generated into.
package host

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
)

// Package holds the files of the package, but for the one that is generated.
type Package struct {
	folder    string
	positions *token.FileSet
	files     []*ast.File
}

// Read parses the files beside the generated one. It leaves their faults to the compiler.
func Read(generated string) *Package {
	p := &Package{folder: filepath.Dir(generated), positions: token.NewFileSet()}
	entries, _ := os.ReadDir(p.folder)
	for _, entry := range entries {
		name := entry.Name()
		if name == filepath.Base(generated) || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			continue
		}
		isBuilt, _ := build.Default.MatchFile(p.folder, name)
		file, _ := parser.ParseFile(p.positions, filepath.Join(p.folder, name), nil, parser.SkipObjectResolution)
		if isBuilt && file != nil {
			p.files = append(p.files, file)
		}
	}
	return p
}

// Names lists what the package declares: its constants and variables, and its functions and types.
func (p *Package) Names() (values, callables []string) {
	for _, file := range p.files {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.File, *ast.GenDecl:
				return true
			case *ast.FuncDecl:
				if node.Recv == nil {
					callables = append(callables, node.Name.Name)
				}
			case *ast.TypeSpec:
				callables = append(callables, node.Name.Name)
			case *ast.ValueSpec:
				for _, name := range node.Names {
					values = append(values, name.Name)
				}
			}
			return false
		})
	}
	return values, callables
}
