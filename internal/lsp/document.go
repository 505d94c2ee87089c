package lsp

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"sync"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/internal/editor"
	"github.com/llvet/llvet/internal/settings"
	"github.com/llvet/llvet/runtime/verify"
)

// document is a file that the client has open.
type document struct {
	lines   buffer
	current *version
}

// version is a document between two edits. It is checked at once, and loaded when a request needs that.
type version struct {
	documentID
	text
	// ctx ends when there is a newer version.
	ctx    context.Context
	cancel context.CancelCauseFunc

	// checked is closed when settings and result are set, or never will be.
	checked  chan struct{}
	settings *settings.File
	result   settings.Result

	// loaded is closed when file or loadErr is set.
	startLoad sync.Once
	loaded    chan struct{}
	file      *editor.File
	loadErr   error
}

// options returns those to load a version with. Faulty settings do not keep a user from reading it.
func (v *version) options() verify.Options {
	if v.settings == nil {
		return verify.Options{Release: release.Newest}
	}
	options := v.settings.Options
	options.TryOtherRelease = false
	return options
}

func outdated() error { return &failure{codeModified, "the document has changed"} }

func (s *server) open(encoded json.RawMessage) error {
	params, err := decode[openParams](encoded)
	if err != nil {
		return err
	}
	opened := params.TextDocument
	d := s.documents[opened.URI]
	if d == nil {
		d = &document{}
		s.documents[opened.URI] = d
	}
	d.lines = splitLines(opened.Text)
	s.renew(d, opened.documentID, true)
	return nil
}

func (s *server) change(encoded json.RawMessage) error {
	params, err := decode[changeParams](encoded)
	d := s.documents[params.TextDocument.URI]
	if d == nil {
		return err
	}
	if err != nil {
		// An edit for a text that the client no longer has would damage the file.
		s.close(params.TextDocument.URI)
		return fmt.Errorf("%w; open the file again", err)
	}
	for _, c := range params.ContentChanges {
		d.lines = d.lines.apply(c)
	}
	s.renew(d, params.TextDocument, false)
	return nil
}

// close takes the findings away. It waits for the check, so that none come after.
func (s *server) close(uri string) {
	d := s.documents[uri]
	if d == nil {
		return
	}
	delete(s.documents, uri)
	d.current.cancel(outdated())
	<-d.current.checked
	s.publish(d.current.documentID, []diagnostic{})
}

func (s *server) settingsChanged() {
	for _, d := range s.documents {
		s.renew(d, d.current.documentID, true)
	}
}

// renew ends the work on a document, and checks it as it is now. A thorough check also looks for a release that would accept it.
func (s *server) renew(d *document, id documentID, thorough bool) {
	var earlier chan struct{}
	if d.current != nil {
		d.current.cancel(outdated())
		earlier = d.current.checked
	}
	v := &version{documentID: id, text: d.lines.text(), checked: make(chan struct{}), loaded: make(chan struct{})}
	v.ctx, v.cancel = context.WithCancelCause(s.ctx)
	d.current = v
	s.work.Go(func() {
		defer close(v.checked)
		// One check at a time keeps the findings in order, and bounds the memory.
		if earlier != nil {
			<-earlier
		}
		var found []diagnostic
		err := s.guarded(func() (err error) {
			found, err = s.check(v, thorough)
			return err
		})
		if err != nil {
			found = []diagnostic{{Severity: severityError, Source: source, Message: err.Error()}}
		}
		if v.ctx.Err() == nil {
			s.publish(id, found)
		}
	})
}

func (s *server) publish(id documentID, found []diagnostic) {
	s.send(outgoing{Method: "textDocument/publishDiagnostics", Params: encode(publishParams{id, found})})
}

// load returns a version's module, which all its requests share. Findings come first, so it waits for them.
func (s *server) load(ctx context.Context, v *version) (*editor.File, error) {
	v.startLoad.Do(func() {
		s.work.Go(func() {
			defer close(v.loaded)
			v.loadErr = await(v.ctx, v.checked)
			if v.loadErr != nil {
				return
			}
			v.loadErr = s.guarded(func() (err error) {
				v.file, err = editor.Load(v.ctx, v.content, v.options())
				return err
			})
		})
	})
	if err := await(ctx, v.loaded); err != nil {
		return nil, err
	}
	return v.file, v.loadErr
}

func await(ctx context.Context, done <-chan struct{}) error {
	select {
	case <-done:
	case <-ctx.Done():
	}
	return context.Cause(ctx)
}

// pathOf returns the file of a URI, or "" for a document that has none.
func pathOf(uri string) string {
	parsed, err := url.Parse(uri)
	if err != nil || parsed.Scheme != "file" {
		return ""
	}
	path := parsed.Path
	if parsed.Host != "" && parsed.Host != "localhost" {
		path = "//" + parsed.Host + path
	} else if rest := strings.TrimPrefix(path, "/"); filepath.VolumeName(rest) != "" {
		path = rest
	}
	return filepath.FromSlash(path)
}

// uriOf is for an absolute path.
func uriOf(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}
