"""Uvicorn's quick reader of HTTP, with the limit on a request's head that it lacks."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LARGEST_HEAD = 64 * 1024


class Protocol(HttpToolsProtocol):
    _unparsed = 0
    """Bytes read since the last end of a head, or piece of a body."""

    def data_received(self, data: bytes) -> None:
        while data and not self.transport.is_closing():
            if (room := LARGEST_HEAD - self._unparsed) == 0:
                self.send_400_response(
                    f"The address and headers are over the limit of {LARGEST_HEAD:,} bytes."
                )
                return
            piece, data = data[:room], data[room:]
            self._unparsed += len(piece)
            super().data_received(piece)

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)
