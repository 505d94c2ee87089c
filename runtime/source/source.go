// Package source finds where the text of a loaded module has its names and its values.
package source

import (
	"sync"

	"github.com/llvet/llvet/runtime/ir"
)

// Index is a loaded module, with what has been found out about its text. Many goroutines may ask it at once.
type Index struct {
	*ir.Module

	namesOnce, linesOnce sync.Once
	names                Names
	lines                *Lines
}

// Lines returns those of the text.
func (m *Index) Lines() *Lines {
	m.linesOnce.Do(func() { m.lines = AllLines(m.Source) })
	return m.lines
}
