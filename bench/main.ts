import { printBotRates } from './bot-rates';

printBotRates(200);
