from blackjack.web.start import start

start()
