package lsp

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"strconv"
	"sync"
)

// incoming is a request, a notification or, without a method, the answer to a request of the server.
type incoming struct {
	ID     json.RawMessage `json:"id"`
	Method string          `json:"method"`
	Params json.RawMessage `json:"params"`
}

// outgoing is a message of any of those kinds.
type outgoing struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  json.RawMessage `json:"params,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *failure        `json:"error,omitempty"`
}

// failure is an error as the protocol has it.
type failure struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (f *failure) Error() string { return f.Message }

// The codes of failures.
const (
	codeParse          = -32700
	codeInvalidRequest = -32600
	codeUnknownMethod  = -32601
	codeInvalidParams  = -32602
	codeInternal       = -32603
	codeNotInitialized = -32002
	codeCancelled      = -32800
	codeModified       = -32801
	codeFailed         = -32803
)

// readFrame returns the content of the next message. After an error no later one can be found.
func readFrame(r *bufio.Reader) ([]byte, error) {
	header, err := textproto.NewReader(r).ReadMIMEHeader()
	if err != nil {
		return nil, err
	}
	length, err := strconv.ParseUint(header.Get("Content-Length"), 10, 31)
	if err != nil {
		return nil, fmt.Errorf("a message needs a Content-Length of under 2 GiB, not %q", header.Get("Content-Length"))
	}
	var content bytes.Buffer
	_, err = io.CopyN(&content, r, int64(length))
	return content.Bytes(), err
}

// sender writes whole messages, from any goroutine.
type sender struct {
	lock sync.Mutex
	to   io.Writer
}

// send drops a message that cannot be written: the client has gone, and the reader will notice.
func (s *sender) send(message outgoing) {
	message.Version = "2.0"
	content := encode(message)
	s.lock.Lock()
	defer s.lock.Unlock()
	_, _ = fmt.Fprintf(s.to, "Content-Length: %d\r\n\r\n%s", len(content), content)
}

// encode is for the types of this package, which all have a JSON form.
func encode[T any](value T) json.RawMessage {
	content, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return content
}
