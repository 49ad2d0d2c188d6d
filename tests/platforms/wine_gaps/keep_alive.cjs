// Wine 8 lacks the socket option that times keep-alives, so each of npm's connections would fail.
process.binding('tcp_wrap').TCP.prototype.setKeepAlive = () => 0;
