// Package host finds the Go declarations that a pack may use: those of the package that it is
// generated into, and those of the packages that either imports.
package host

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Package holds the files of the package, but for the one that is generated.
type Package struct {
	Folder    string
	Positions *token.FileSet
	Files     []*ast.File
}

// Read parses the files beside the generated one. It leaves their faults to the compiler.
func Read(generated string) *Package {
	p := &Package{Folder: filepath.Dir(generated), Positions: token.NewFileSet()}
	entries, _ := os.ReadDir(p.Folder)
	for _, entry := range entries {
		name := entry.Name()
		if name == filepath.Base(generated) || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			continue
		}
		isBuilt, _ := build.Default.MatchFile(p.Folder, name)
		file, _ := parser.ParseFile(p.Positions, filepath.Join(p.Folder, name), nil, parser.SkipObjectResolution)
		if isBuilt && file != nil {
			p.Files = append(p.Files, file)
		}
	}
	return p
}

// Imports lists the paths of the packages that the files import.
func (p *Package) Imports() (paths []string) {
	for _, file := range p.Files {
		for _, spec := range file.Imports {
			path, _ := strconv.Unquote(spec.Path.Value)
			paths = append(paths, path)
		}
	}
	return paths
}

// Callables lists the functions and types that the package declares.
func (p *Package) Callables() (callables []string) {
	for _, file := range p.Files {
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
			}
			return false
		})
	}
	return callables
}
