package host

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/llvet/llvet/gen/internal/output"
)

// compiled takes the declarations of packages from what the go command builds in a folder.
type compiled struct {
	folder string
	// likely lists packages that are built along with the first that is asked for, as each run of the command is slow.
	likely []string
	// exports maps import paths to the compiler's files.
	exports map[string]string
}

// Compiled returns an importer of any package that a folder's Go files may import.
func Compiled(folder string, likely []string) types.Importer {
	c := &compiled{folder: folder, likely: likely, exports: map[string]string{}}
	return importer.ForCompiler(token.NewFileSet(), "gc", c.open)
}

func (c *compiled) open(path string) (io.ReadCloser, error) {
	if c.exports[path] == "" {
		if err := c.build(path); err != nil {
			return nil, err
		}
	}
	return os.Open(c.exports[path])
}

func (c *compiled) build(path string) error {
	var said bytes.Buffer
	format := "{{.ImportPath}} {{.Export}}{{with .Error}} {{printf `%q` .Err}}{{end}}"
	list := exec.Command("go", slices.Concat([]string{"list", "-e", "-export", "-f", format, "--", path}, c.likely)...)
	list.Dir, list.Stderr = c.folder, &said
	out, err := list.Output()
	if err != nil {
		return fmt.Errorf("go list: %w\n%s", err, &said)
	}
	c.likely = nil
	err = errors.New("it does not build")
	for line := range strings.Lines(string(out)) {
		listed, export, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		if cause, isFaulty := strings.CutPrefix(export, " "); !isFaulty {
			c.exports[listed] = export
		} else if listed == path {
			err = errors.New(cause)
		}
	}
	if c.exports[path] == "" {
		return err
	}
	return nil
}

// tree takes the declarations of llvet's own packages from their sources, as generated/ may be stale or missing.
type tree struct {
	root, module string
	fresh        output.Files
	others       types.Importer
	positions    *token.FileSet
	done         map[string]imported
}

type imported struct {
	pkg *types.Package
	err error
}

// Tree returns an importer of the module at root, in which fresh files stand for their folders.
// The module's path ends in a slash. Other modules' packages come from others.
func Tree(root, module string, fresh output.Files, others types.Importer) types.Importer {
	return &tree{root, module, fresh, others, token.NewFileSet(), map[string]imported{}}
}

func (t *tree) Import(path string) (*types.Package, error) {
	folder, isOwn := strings.CutPrefix(path, t.module)
	if !isOwn {
		return t.others.Import(path)
	}
	if _, isKnown := t.done[path]; !isKnown {
		t.done[path] = imported{err: errors.New("it imports itself")}
		pkg, err := t.check(path, folder)
		t.done[path] = imported{pkg, err}
	}
	return t.done[path].pkg, t.done[path].err
}

func (t *tree) check(path, folder string) (*types.Package, error) {
	sources, err := t.sources(folder)
	if err != nil {
		return nil, err
	}
	var files []*ast.File
	for name, source := range sources {
		file, err := parser.ParseFile(t.positions, name, source, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	config := types.Config{Importer: t, IgnoreFuncBodies: true}
	return config.Check(path, t.positions, files, nil)
}

func (t *tree) sources(folder string) (output.Files, error) {
	sources := output.Files{}
	for name, source := range t.fresh {
		if path.Dir(name) == folder {
			sources[name] = source
		}
	}
	if len(sources) > 0 {
		return sources, nil
	}
	pkg, err := build.ImportDir(filepath.Join(t.root, folder), 0)
	if err != nil {
		return nil, err
	}
	for _, name := range pkg.GoFiles {
		if sources[path.Join(folder, name)], err = os.ReadFile(filepath.Join(pkg.Dir, name)); err != nil {
			return nil, err
		}
	}
	return sources, nil
}
