package model

import (
	"io/fs"
	"strings"

	"github.com/llvet/llvet/gen/internal/specfile"
)

// loadParts adds to a built-in pack the helpers and rules of each file in the folder of its name.
func (s *Spec) loadParts(l *loader, pack *Pack, name string) {
	names, _ := fs.Glob(l.FS, strings.TrimSuffix(name, ".yaml")+"/*.yaml")
	for _, name := range names {
		var file struct {
			Helpers specfile.Map[*Helper] `yaml:"helpers"`
			Rules   []*Rule               `yaml:"rules"`
		}
		specfile.Load(l, name, &file)
		part := &Pack{Name: pack.Name, Fixtures: pack.Fixtures, Helpers: file.Helpers, Rules: file.Rules}
		s.resolveRules(l, part, false)
		pack.Helpers = append(pack.Helpers, part.Helpers...)
		pack.Types = append(pack.Types, part.Types...)
		pack.Rules = append(pack.Rules, part.Rules...)
	}
}
