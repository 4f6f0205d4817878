#include <microhttpd.h>

// Swift cannot call a function with a variable number of arguments.
static inline struct MHD_Daemon *genki_start_daemon(int socket, MHD_AccessHandlerCallback access,
                                                    MHD_RequestCompletedCallback completed, void *context,
                                                    unsigned connections, unsigned idle_seconds,
                                                    const char *certificate, const char *key) {
    unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_POLL | MHD_USE_ITC;
    return MHD_start_daemon(flags | (certificate ? MHD_USE_TLS : 0), 0, NULL, NULL, access, context,
                            MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_NOTIFY_COMPLETED, completed, context,
                            MHD_OPTION_CONNECTION_LIMIT, connections, MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,
                            certificate ? MHD_OPTION_HTTPS_MEM_CERT : MHD_OPTION_END, certificate,
                            MHD_OPTION_HTTPS_MEM_KEY, key, MHD_OPTION_END);
}

static inline const struct sockaddr *genki_peer_address(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
}
