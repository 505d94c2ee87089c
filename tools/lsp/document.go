package lsp

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/fileuri"
)

// document is a file that the client has open.
type document struct {
	lines   buffer
	current *version
}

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
	delete(s.lost, opened.URI)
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
		s.lost[params.TextDocument.URI] = true
		return fmt.Errorf("%w; open the file again", err)
	}
	for _, c := range params.ContentChanges {
		d.lines = d.lines.apply(c)
	}
	s.renew(d, params.TextDocument, false)
	return nil
}

// close takes the findings away.
func (s *server) close(uri string) {
	delete(s.lost, uri)
	d := s.documents[uri]
	if d == nil {
		return
	}
	delete(s.documents, uri)
	d.current.outdate()
	s.publish(d.current.documentID, []diagnostic{})
}

func (s *server) settingsChanged() {
	for _, d := range s.documents {
		s.renew(d, d.current.documentID, true)
	}
}

// renew checks a document as it is now. A thorough check also looks for a release that would accept it.
func (s *server) renew(d *document, id documentID, thorough bool) {
	var earlier chan struct{}
	if d.current != nil {
		d.current.outdate()
		earlier = d.current.checked
	}
	d.current = newVersion(s.ctx, id, d.lines.text())
	s.startCheck(d.current, earlier, thorough)
}

func (s *server) startCheck(v *version, earlier <-chan struct{}, thorough bool) {
	s.work.Go(func() {
		defer close(v.checked)
		// One check at a time bounds the memory.
		if earlier != nil {
			<-earlier
		}
		var found []diagnostic
		err := s.guarded(func() (err error) {
			found, err = s.check(v, thorough)
			return err
		})
		if err != nil {
			found = []diagnostic{{Severity: severityError, Source: toolName, Message: err.Error()}}
		}
		if v.ctx.Err() == nil {
			v.ifCurrent(func() { s.publish(v.documentID, found) })
		}
	})
}

// heldVersion returns a document as it is now, for the caller to release. One that is not open is read from its file, unless it is to be edited.
func (s *server) heldVersion(uri string, toEdit bool) (*version, error) {
	if d := s.documents[uri]; d != nil {
		d.current.hold()
		return d.current, nil
	}
	path := fileuri.Path(uri)
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > verify.MaxSize || toEdit || s.lost[uri] {
		return nil, &failure{codeInvalidParams, fmt.Sprintf("the document %q is not open", uri)}
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	// An editor does not count the byte order mark.
	v := newVersion(s.ctx, documentID{URI: uri}, splitLines(strings.TrimPrefix(string(content), "\uFEFF")).text())
	v.hold()
	v.outdate()
	s.startCheck(v, nil, false)
	return v, nil
}

func (s *server) publish(id documentID, found []diagnostic) {
	s.send(outgoing{Method: "textDocument/publishDiagnostics", Params: encode(publishParams{id.URI, id.Version, found})})
}
