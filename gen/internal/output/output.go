// Package output compiles generated files and only then puts them in place.
package output

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/format"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Files maps slash-separated paths to their content. Go files may hold line
// directives of the form /*line /FILE:N*/, which point into the specs.
type Files map[string][]byte

var (
	directive = regexp.MustCompile(`/\*line /@/[^*"]*\*/ ?`)
	specFault = regexp.MustCompile(`(?m)^\S*?/@/(.*?:\d+)(?::\d+)?: (.*)$`)
)

// Directive returns the comment that makes the compiler blame a spec's line.
func Directive(file string, line int) string {
	return "/*line /@/" + strings.NewReplacer("*", "_", `"`, "_", "\n", "_").Replace(file) + ":" + strconv.Itoa(line) + "*/"
}

// WithSpecPaths gives the places in a message that come from directives their plain names.
func WithSpecPaths(message string) string { return strings.ReplaceAll(message, "/@/", "") }

// Final returns the files as they are kept: without line directives.
func (f Files) Final() (Files, error) {
	final := Files{}
	for name, content := range f {
		if directive.Match(content) {
			var err error
			if content, err = format.Source(directive.ReplaceAll(content, nil)); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
		final[name] = content
	}
	return final, nil
}

// Stale lists the files under root that differ from final, and then those in
// the owned folder, if one is named, that final lacks.
func Stale(root, owned string, final Files) (changed, surplus []string) {
	for _, name := range slices.Sorted(maps.Keys(final)) {
		if old, err := os.ReadFile(filepath.Join(root, name)); err != nil || !bytes.Equal(old, final[name]) {
			changed = append(changed, name)
		}
	}
	if owned != "" {
		// A missing folder has no surplus.
		_ = fs.WalkDir(os.DirFS(root), owned, func(name string, entry fs.DirEntry, err error) error {
			if _, wanted := final[name]; err == nil && !entry.IsDir() && !wanted {
				surplus = append(surplus, name)
			}
			return nil
		})
	}
	return changed, surplus
}

// Install makes the tree under root hold the files, if they compile, and
// leaves it as it was if they do not.
func (f Files) Install(root, owned string) error {
	final, err := f.Final()
	if err != nil {
		return err
	}
	changed, surplus := Stale(root, owned, final)
	if changed == nil && surplus == nil {
		return nil
	}
	// The final text goes first: it is what later builds reuse from the cache.
	if err := final.compile(root, surplus); err != nil {
		if located := f.compile(root, surplus); located != nil {
			return located
		}
		return err
	}
	for _, name := range changed {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, final[name], 0o666)); err != nil {
			return err
		}
	}
	for _, name := range surplus {
		if err := os.Remove(filepath.Join(root, name)); err != nil {
			return err
		}
	}
	return nil
}

// compile builds the files' packages through an overlay.
func (f Files) compile(root string, surplus []string) error {
	scratch, err := os.MkdirTemp("", "llvet-gen")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if root, err = filepath.Abs(root); err != nil {
		return err
	}
	replace, packages := map[string]string{}, map[string]bool{}
	for _, name := range surplus {
		replace[filepath.Join(root, name)] = ""
	}
	for name, content := range f {
		if filepath.Ext(name) != ".go" {
			continue
		}
		copied := filepath.Join(scratch, strings.ReplaceAll(name, "/", "-"))
		replace[filepath.Join(root, name)], packages["./"+filepath.Dir(name)] = copied, true
		if err := os.WriteFile(copied, content, 0o666); err != nil {
			return err
		}
	}
	overlay, _ := json.Marshal(struct{ Replace map[string]string }{replace})
	overlayPath := filepath.Join(scratch, "overlay.json")
	if err := os.WriteFile(overlayPath, overlay, 0o666); err != nil {
		return err
	}
	build := exec.Command("go", append([]string{"build", "-overlay", overlayPath, "-o", os.DevNull}, slices.Sorted(maps.Keys(packages))...)...)
	build.Dir = root
	said, err := build.CombinedOutput()
	if err == nil {
		return nil
	}
	var faults []string
	for _, fault := range specFault.FindAllStringSubmatch(string(said), -1) {
		if line := fault[1] + ": " + fault[2]; !slices.Contains(faults, line) {
			faults = append(faults, line)
		}
	}
	if faults == nil {
		return fmt.Errorf("the generated code does not build: %w\n%s", err, said)
	}
	return errors.New(strings.Join(faults, "\n"))
}
