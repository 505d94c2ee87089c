package report

import (
	"io"
	"net/url"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
)

// The parts of SARIF 2.1.0 that llvet writes.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver struct {
				Name    string      `json:"name"`
				Version string      `json:"version"`
				Rules   []sarifRule `json:"rules"`
			} `json:"driver"`
		} `json:"tool"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
	}
	sarifRule struct {
		ID    string    `json:"id"`
		Short sarifText `json:"shortDescription,omitzero"`
		Full  sarifText `json:"fullDescription,omitzero"`
		Help  sarifText `json:"help,omitzero"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
	sarifResult struct {
		RuleID    string          `json:"ruleId"`
		RuleIndex int             `json:"ruleIndex"`
		Level     verify.Severity `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations"`
		Related   []sarifLocation `json:"relatedLocations,omitempty"`
	}
	sarifLocation struct {
		ID       int `json:"id,omitempty"`
		Physical struct {
			Artifact struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region sarifRegion `json:"region,omitzero"`
		} `json:"physicalLocation"`
		Logical []sarifFunction `json:"logicalLocations,omitempty"`
		Message sarifText       `json:"message,omitzero"`
	}
	sarifRegion struct {
		StartLine   int `json:"startLine"`
		StartColumn int `json:"startColumn,omitempty"`
		EndColumn   int `json:"endColumn,omitempty"`
	}
	sarifFunction struct {
		Name string `json:"name"`
		Kind string `json:"kind"`
	}
)

type sarifWriter struct {
	w     io.Writer
	run   sarifRun
	known map[string]pack.Rule
	index map[string]int
}

// SARIF returns a Writer of one SARIF 2.1.0 log, which describes the rules that it reports from the packs.
func SARIF(w io.Writer, version string, packs []*pack.Pack) Writer {
	s := &sarifWriter{w: w, known: map[string]pack.Rule{}, index: map[string]int{}}
	s.run.ColumnKind, s.run.Results = "unicodeCodePoints", []sarifResult{}
	driver := &s.run.Tool.Driver
	driver.Name, driver.Version, driver.Rules = "llvet", version, []sarifRule{}
	for _, p := range packs {
		for _, rule := range p.Rules {
			s.known[rule.ID] = rule
		}
	}
	return s
}

func (s *sarifWriter) Write(r verify.Report) error {
	for _, d := range r.Diagnostics {
		region := sarifRegion{StartLine: d.Line}
		// SARIF counts characters, which can be told only from a whole start of the line.
		if len(d.Excerpt.Before) == d.Column-1 {
			region.StartColumn = utf8.RuneCountInString(d.Excerpt.Before) + 1
			region.EndColumn = region.StartColumn + utf8.RuneCountInString(d.Excerpt.Token)
		}
		place := newLocation(r.File, region)
		if d.Function != "" {
			place.Logical = []sarifFunction{{d.Function, "function"}}
		}
		result := sarifResult{RuleID: d.Rule, RuleIndex: s.ruleIndex(d.Rule), Level: d.Severity, Message: plainText(details(d)), Locations: []sarifLocation{place}}
		for _, note := range d.Notes {
			if note.Line != 0 {
				related := newLocation(r.File, sarifRegion{StartLine: note.Line})
				related.ID, related.Message = len(result.Related)+1, plainText(note.Message)
				result.Related = append(result.Related, related)
			}
		}
		s.run.Results = append(s.run.Results, result)
	}
	return nil
}

// plainText keeps a message from being read as a link.
func plainText(text string) sarifText { return sarifText{strings.ReplaceAll(text, "](", `\](`)} }

func newLocation(file string, region sarifRegion) (l sarifLocation) {
	uri := url.URL{Path: filepath.ToSlash(file)}
	if filepath.IsAbs(file) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	l.Physical.Artifact.URI, l.Physical.Region = uri.String(), region
	return l
}

func (s *sarifWriter) ruleIndex(id string) int {
	if _, listed := s.index[id]; !listed {
		rules, described := &s.run.Tool.Driver.Rules, sarifRule{ID: id}
		if rule, known := s.known[id]; known {
			described.Short, described.Full = sarifText{rule.Summary}, sarifText{strings.TrimSpace(rule.Summary + " " + rule.Doc)}
			described.Help = sarifText{"For an example, run: llvet explain " + id}
		}
		s.index[id], *rules = len(*rules), append(*rules, described)
	}
	return s.index[id]
}

func (s *sarifWriter) Close() error {
	encoder := newEncoder(s.w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{s.run}})
}
